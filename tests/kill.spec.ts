import { type BrowserContext, chromium } from "@playwright/test";
import { WIN_617 } from "./support/games";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

/** Ends every process of the browser, with no chance to write anything more. */
async function kill(context: BrowserContext) {
  const session = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const closed = context.waitForEvent("close");
  for (const { id } of processInfo.reverse()) process.kill(id, "SIGKILL");
  await closed;
}

/** Whether the second copy has all that localStorage has, and no more. */
function isCopied(table: Table) {
  return table.page.evaluate(async () => {
    const opening = indexedDB.open("freecell-copy");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const reading = opening.result.transaction("items").objectStore("items").getAll();
    await new Promise((resolve) => (reading.onsuccess = resolve));
    const items = reading.result as { key: string; value?: string }[];
    const copied = items.filter(({ value }) => value !== undefined);
    const isSame = copied.every(({ key, value }) => localStorage.getItem(key) === value);
    // The stamp is not copied.
    return isSame && copied.length === localStorage.length - 1;
  });
}

test("a killed browser keeps its moves, and a game given up stays so", async ({
  site,
  launchOptions,
}, info) => {
  const launch = async (link = "") => {
    const context = await chromium.launchPersistentContext(
      info.outputPath("profile"),
      launchOptions,
    );
    const table = new Table(await context.newPage(), site);
    await table.open(link);
    return table;
  };
  const first = await launch("#deal=ms7&moves=1a");
  await expect.poll(() => isCopied(first)).toBe(true);
  await first.page.context().close();

  const killed = await launch();
  await killed.newGame("Give up");
  await killed.follow("#deal=617");
  await killed.rattleOff(WIN_617.slice(0, 29));
  await expect(killed.moves).toHaveText("10");
  await expect.poll(() => isCopied(killed)).toBe(true);
  await kill(killed.page.context());

  const later = await launch();
  await expect(later.moves).toHaveText("10");
  expect(await later.recentGames()).toEqual([]);
  await later.page.context().close();
});
