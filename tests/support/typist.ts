import type { CDPSession, Page } from "@playwright/test";

const KEY_CODES: Partial<Record<string, number>> = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Space: 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
const MODIFIERS: Partial<Record<string, number>> = { Control: 2, Shift: 8 };
const TEXTS: Partial<Record<string, string>> = { Enter: "\r", Space: " " };

/** Presses keys in order, without waiting for each. That is three times as fast, and as real. */
export class Typist {
  private presses: Promise<unknown>[] = [];

  private constructor(private readonly session: CDPSession) {}

  static async at(page: Page) {
    return new Typist(await page.context().newCDPSession(page));
  }

  /** A letter, or a key as Playwright names it. */
  press(chord: string) {
    const [name, modifier] = chord.split("+").reverse();
    const stroke = {
      key: name === "Space" ? " " : name,
      text: modifier ? undefined : name.length === 1 ? name : TEXTS[name],
      modifiers: MODIFIERS[modifier],
      windowsVirtualKeyCode: KEY_CODES[name],
    };
    for (const type of ["keyDown", "keyUp"] as const) {
      this.presses.push(this.session.send("Input.dispatchKeyEvent", { type, ...stroke }));
    }
  }

  async finish() {
    await Promise.all(this.presses.splice(0));
  }
}
