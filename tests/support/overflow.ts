import type { Page } from "@playwright/test";

/** The texts in front that leave the screen, their control, or a box that hides the rest. */
export function cutOffText(page: Page) {
  return page.evaluate(() => {
    const HIDDEN_ON_PURPOSE = ".spoken, .reason, .today.pill small, .board, textarea, select";
    const front = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      const isShown = parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!parent || !isShown || !node.textContent?.trim()) continue;
      if (parent.closest(HIDDEN_ON_PURPOSE) && !parent.closest(".outcome, .lessons-offer"))
        continue;
      const range = new Range();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      let [isCut, scrolls] = [text.left < -1 || text.right > innerWidth + 1, false];
      for (let box: Element | null = parent; box; box = box.parentElement) {
        const { overflowX, overflowY, position, clipPath } = getComputedStyle(box);
        const edge = box.getBoundingClientRect();
        // What is clipped to nothing is for screen readers.
        if (clipPath !== "none" || (position === "absolute" && edge.width <= 1)) {
          isCut = false;
          break;
        }
        const holds = box.matches("button, label, .words, .toolbar, .status, .header, .tiles > *");
        scrolls ||= overflowY === "auto";
        if (holds || overflowX !== "visible") {
          isCut ||= text.left < edge.left - 1 || text.right > edge.right + 1;
          // A font's box may be a little taller than its line.
          isCut ||= !scrolls && (text.top < edge.top - 4 || text.bottom > edge.bottom + 4);
        }
        if (position === "fixed" || box.matches(".finish")) break;
      }
      if (isCut) found.push(node.textContent);
    }
    for (const button of front.querySelectorAll(".icon-button")) {
      const { left, right } = button.getBoundingClientRect();
      if (left < -1 || right > innerWidth + 1) found.push(button.ariaLabel);
    }
    return found;
  });
}

/** The controls in front that stick out sideways. */
export function controlsOutside(page: Page) {
  return page.evaluate(() => {
    const front = document.querySelector(".dialog-body") ?? document.body;
    const controls = [...front.querySelectorAll("button, input, textarea, table")];
    return controls
      .filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        return left < -1 || right > front.getBoundingClientRect().right + 1;
      })
      .map((control) => control.outerHTML.slice(0, 120));
  });
}
