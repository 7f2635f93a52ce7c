import { BEFORE_A_BLUNDER } from "./support/games";
import { expect, test } from "./support/test";

test("dialogs, moves and new deals leave nothing behind @slow", async ({ table }) => {
  const { page } = table;
  const session = await page.context().newCDPSession(page);
  // Handles to elements would keep them alive, so the page presses its own buttons.
  const press = (name: string) =>
    page.waitForFunction((name) => {
      const buttons = [...document.querySelectorAll("button")];
      const button = buttons.findLast((each) => (each.ariaLabel ?? each.textContent) === name);
      button?.click();
      return !!button;
    }, name);
  const see = (selector: string) =>
    page.waitForFunction((selector) => !!document.querySelector(selector), selector);

  async function sitting() {
    await table.follow(`${BEFORE_A_BLUNDER},68`);
    for (const [buttons, contents] of [
      [["Why?"], ".mark.lost"],
      [["Menu", "Statistics"], ".tiles"],
      [["Menu", "Settings"], ".settings"],
      [["Menu", "My games"], ".my-games li"],
    ] as const) {
      for (const button of buttons) await press(button);
      await see(`dialog ${contents}`);
      await press("Close");
    }
    await table.keys("u n");
    await press("Give up");
    await table.follow("#deal=1&cells=2");
    await see("[data-verdict=unwinnable]");
  }
  async function leftovers() {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners };
  }

  await table.open();
  await sitting();
  const first = await leftovers();
  for (let round = 0; round < 3; round++) await sitting();
  await expect.poll(async () => (await leftovers()).nodes).toBeLessThanOrEqual(first.nodes);
  expect((await leftovers()).jsEventListeners).toBeLessThanOrEqual(first.jsEventListeners);
});
