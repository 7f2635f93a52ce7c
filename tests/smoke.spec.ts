import { openChromium, openFirefox, openWebKit } from "./support/browsers";
import { expect, test } from "./support/test";

const ENGINES = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };

for (const [engine, open] of Object.entries(ENGINES)) {
  test(`${engine} deals, moves, reloads, hints, and opens dialogs of both chunks @slow`, async ({
    site,
  }) => {
    test.skip(engine === "WebKit" && process.platform !== "linux", "WebKitGTK needs Linux.");
    const browser = await open();
    const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
    const see = (selector: string) =>
      expect
        .poll(() => browser.evaluate(`!!${find(selector)}`), { message: selector, timeout: 60_000 })
        .toBe(true);
    const click = async (selector: string) => {
      await see(selector);
      const box = await browser.evaluate(
        `JSON.stringify(${find(selector)}.getBoundingClientRect())`,
      );
      const { x, y } = JSON.parse(String(box)) as DOMRect;
      await browser.click(Math.round(x + 20), Math.round(y + 20));
    };
    try {
      await browser.goto(`${site}#deal=617`);
      await click("[data-card='7D'][data-pile='8']");
      await click("[data-slot=a][data-target]");
      await see("[data-card='7D'][data-pile=a]");
      await browser.reload();
      await see("[data-card='7D'][data-pile=a]");
      await click(".tool:has([href='#icon-hint'])");
      await see("[data-testid=hint][data-move]");
      await click("[aria-label=Menu]");
      await click(".menu-entry:has([href='#icon-statistics'])");
      await see(".tiles");
      expect(await browser.evaluate(`${find(".tiles dd")}.textContent`)).toBe("1");
      await click("dialog [aria-label=Close]");
      await click("[aria-label=Menu]");
      await click(".menu-entry:has([href='#icon-friends'])");
      await see("dialog .computer");
    } finally {
      await browser.close();
    }
  });
}
