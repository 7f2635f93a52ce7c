import type { Page } from "@playwright/test";

/** All that is shown or spoken, except what is notation, a link or a code. */
export function allText(page: Page) {
  return page.evaluate(() => {
    const texts = [];
    for (const element of document.querySelectorAll("body *:not(code, noscript, script, option)")) {
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
      for (const name of ["aria-label", "title", "placeholder"]) {
        texts.push(element.getAttribute(name) ?? "");
      }
    }
    return texts;
  });
}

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
