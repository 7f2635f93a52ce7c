import { WIN_617 } from "./support/games";
import { addGames, expectFigures } from "./support/records";
import { win } from "./support/solver";
import { expect, test } from "./support/test";

test("a win is kept if the tab closes before the database has it", async ({ table, newTab }) => {
  await table.page.addInitScript("indexedDB.open = () => ({})");
  await table.skipPainting();
  await table.open("#deal=617");
  await win(table, WIN_617);
  await table.page.close();
  const later = await newTab();
  await later.open();
  await expectFigures(later, { Won: 1, "Moves against par": "+16" });
});

test("the calendar marks daily deals, and plays an earlier day's", async ({ table }) => {
  await table.page.clock.setFixedTime("2027-01-02T12:00:00");
  await table.open();
  const openDecember = async () => {
    await table.openFromMenu("Statistics");
    await table.choose("Daily deals");
    await expect(table.button("3 January, not played")).toBeDisabled();
    await table.press("Earlier month");
  };
  await openDecember();
  await table.press("25 December, not played");
  await expect(table.title).toHaveText("Daily deal");
  await table.keys("1a");
  await table.newGame("Give up");
  await openDecember();
  await expect(table.button("25 December, lost")).toBeVisible();
});

test("20,000 games add up exactly, and an earlier one can be played again @slow", async ({
  table,
}) => {
  await table.open();
  await addGames(table, 20_000);
  await expectFigures(table, { Played: 20_000, Won: 18_000, "Win rate": "90%", "Best streak": 9 });
  await table.openFromMenu("My games");
  await table.press("Show more");
  await table.press("Play Deal #19801 again");
  expect((await table.saved()).deal).toBe("19801");
  expect(await table.page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(5000);
});

test("a reset asks first, and leaves saved games alone @slow", async ({ table }) => {
  await table.open("#deal=617");
  await table.keys("8a");
  await addGames(table, 3);
  await table.openFromMenu("Statistics");
  await table.press("Reset statistics");
  await table.press("Keep them");
  await table.press("Close");
  await expectFigures(table, { Played: 4 });
  await table.openFromMenu("Statistics");
  await table.press("Reset statistics");
  await table.press("Erase for good");
  await expect(table.dialog.locator(".tiles dd").first()).toHaveText("0");
  await table.reload();
  await expect(table.moves).toHaveText("1");
  await table.keys("8b");
  await expectFigures(table, { Played: 1, Won: 0 });
});

test("without a database the statistics say why, and play goes on", async ({ table }) => {
  await table.page.addInitScript("indexedDB.open = () => { throw new DOMException('No access.') }");
  await table.open("#deal=617");
  await table.keys("8a");
  await table.openFromMenu("Statistics");
  await expect(table.dialog).toContainText("The statistics could not be read. No access.");
});

test("a database that answers after the wait for it has ended does no harm", async ({ table }) => {
  await table.page.addInitScript(() => {
    const count = Reflect.get(IDBObjectStore.prototype, "count");
    IDBObjectStore.prototype.count = function () {
      const request = count.call(this);
      return Object.defineProperty(request, "onsuccess", {
        set(answer: (event: Event) => void) {
          const late = (event: Event) => setTimeout(answer, 15_000, event);
          Reflect.set(IDBRequest.prototype, "onsuccess", late, request);
        },
      });
    };
  });
  await table.page.clock.install();
  await table.open("#deal=617");
  await table.openFromMenu("Statistics");
  await expect(async () => {
    await table.page.clock.runFor(11_000);
    await expect(table.dialog).toContainText("IndexedDB does not answer", { timeout: 500 });
  }).toPass();
  await table.page.clock.runFor(15_000);
});

test("a database that never answers is reported", async ({ table }) => {
  await table.page.addInitScript("indexedDB.open = () => ({})");
  await table.page.clock.install();
  await table.open("#deal=617");
  await table.openFromMenu("Statistics");
  await expect(async () => {
    await table.page.clock.fastForward(10_000);
    await expect(table.dialog).toContainText("IndexedDB does not answer", { timeout: 500 });
  }).toPass();
});
