import type { Page } from "@playwright/test";

/** The texts in front that leave the screen, their control, or a box that hides the rest. */
export function cutOffText(page: Page) {
  return page.evaluate(() => {
    const HIDDEN_ON_PURPOSE = ".spoken, .player bdi, .board, textarea, select";
    const front = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      const isShown = parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!parent || !isShown || !node.textContent?.trim()) continue;
      if (parent.closest(HIDDEN_ON_PURPOSE) && !parent.closest(".outcome")) continue;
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

/** The texts and buttons in front that lie on each other, or on the winner's ring. */
export function overlaps(page: Page) {
  return page.evaluate(() => {
    const front = document.querySelector("dialog[open]") ?? document.body;
    const isShown = (element: Element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest(".spoken, .surface, textarea, select");
    const parts: { element: Element; name: string; box: DOMRect }[] = [];
    const add = (element: Element, name: string, { left, top, right, bottom }: DOMRect) => {
      // Only what has not scrolled out of sight counts.
      for (let holder = element.parentElement; holder; holder = holder.parentElement) {
        if (getComputedStyle(holder).overflowY === "visible") continue;
        const edge = holder.getBoundingClientRect();
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      if (bottom > top)
        parts.push({ element, name, box: new DOMRect(left, top, right - left, bottom - top) });
    };
    for (const button of [...front.querySelectorAll("button")].filter(isShown)) {
      add(button, button.ariaLabel ?? button.innerText, button.getBoundingClientRect());
    }
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      if (!parent || !isShown(parent) || parent.closest("button") || !node.textContent?.trim())
        continue;
      const range = new Range();
      range.selectNode(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A font's box is taller than its letters.
        add(parent, node.textContent, new DOMRect(x, y + height * 0.2, width, height * 0.6));
      }
    }

    // A dialog's body scrolls beneath its buttons.
    const layerOf = (element: Element) => {
      const actions = element.closest(".actions");
      return actions && getComputedStyle(actions).position === "sticky" ? actions : null;
    };
    const found = parts.flatMap(({ element, name, box }, index) =>
      parts
        .slice(index + 1)
        .filter((other) => other.element !== element && layerOf(other.element) === layerOf(element))
        .filter(
          ({ box: other }) =>
            Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
            Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1,
        )
        .map((other) => `${name} / ${other.name}`),
    );

    const ring = front
      .querySelector("[data-won=below] .in-ring, [data-won=beside] .in-ring")
      ?.getBoundingClientRect();
    if (ring) {
      const [x, y] = [ring.x + ring.width / 2, ring.y + ring.height / 2];
      for (const {
        name,
        box: { left, right, top, bottom },
      } of parts) {
        const nearest = Math.hypot(
          Math.max(left - x, x - right, 0),
          Math.max(top - y, y - bottom, 0),
        );
        const farthest = Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y));
        // The cards lie between these shares of the ring's width from its middle.
        if (nearest < ring.width * 0.48 && farthest > ring.width * 0.33)
          found.push(`${name} / the ring`);
      }
    }
    return found;
  });
}
