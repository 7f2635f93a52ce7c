import { WIN_617 } from "./support/games";
import { addGames, expectFigures } from "./support/records";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const TO_A_DEAD_END = "7a 1c cb 7c 7d 25";

async function win617(table: Table) {
  await table.rattleOff(WIN_617);
  await expect(table.outcome).toHaveAttribute("data-outcome", "won");
}

async function expectBest(table: Table, moves: string) {
  await table.openFromMenu("Statistics");
  await expect(
    table.dialog.getByRole("row", { name: "4 free cells" }).getByRole("cell").last(),
  ).toHaveText(moves);
  await table.press("Close");
}

test("a win counts once, whatever is undone, reloaded or open in two tabs", async ({
  table,
  newTab,
}) => {
  await table.open("#deal=617");
  await expectFigures(table, { Played: 0, "Win rate": "–" });
  const other = await newTab();
  await other.open();
  await win617(table);
  await expect(other.outcome).toBeVisible();
  await other.keys("Control+z Control+y");
  await table.reload();
  await table.press("Restart");
  await win617(table);
  const once = { Played: 1, Won: 1, Streak: 1, "Unaided wins": 1, "Moves against par": "+16" };
  for (const tab of [table, other]) await expectFigures(tab, { ...once, "Median moves": 93 });
  await expectBest(table, "93");
});

test("a win is kept if the tab closes before the database has it", async ({ table, newTab }) => {
  await table.page.addInitScript("indexedDB.open = () => ({})");
  await table.open("#deal=617");
  await win617(table);
  await table.page.close();
  const later = await newTab();
  await later.open();
  await expectFigures(later, { Won: 1, "Moves against par": "+16" });
});

test("only giving up, or leaving a dead end, is a loss", async ({ table }) => {
  await table.open("#deal=39");
  await table.keys(`${TO_A_DEAD_END} u 25`);
  await table.press("Restart");
  await table.keys(TO_A_DEAD_END);
  await table.follow("#deal=1");
  await table.keys("1a");
  await table.newGame("Keep for later");
  await table.press("New game");
  await expectFigures(table, { Played: 2, Lost: 0 });

  await table.follow("#deal=39");
  await table.press("Resume");
  await table.press("Play again");
  await table.follow("#deal=1");
  await table.press("Start over");
  await table.keys("2a");
  await table.newGame("Give up");
  await expectFigures(table, { Played: 2, Lost: 2, "Win rate": "0%" });
  expect((await table.recentGames()).filter((game) => game.includes("#1 "))).toHaveLength(1);
});

test("an unwinnable deal is no loss, even if the coach finds out later", async ({
  table,
  context,
}) => {
  await table.open("#deal=617");
  await win617(table);
  await context.route("**/coach-*", (route) => route.abort());
  await table.follow("#deal=ms11982");
  await table.reload();
  await table.keys("1a");
  await table.newGame("Give up");
  await expectFigures(table, { Lost: 1, Streak: 0 });
  await context.unroute("**/coach-*");
  await table.reload();
  await expectFigures(table, { Played: 2, Lost: 0, Streak: 1 });
});

test("imported moves and the solver's win nothing, and a hint or a restart sets no best", async ({
  table,
}) => {
  const moves = WIN_617.split(" ");
  await table.open(`#deal=617&moves=${moves.slice(0, -1).join()}`);
  await table.keys("8h");
  await table.follow("#deal=617");
  await table.rattleOff(moves.slice(0, -1).join(" "));
  await table.press("Show me");
  await table.press("Go on");
  await expect(table.outcome).toContainText("Solved");
  await expectFigures(table, { Played: 2, Won: 0, Lost: 0 });
  await table.press("Restart");
  await win617(table);
  await expectFigures(table, { Played: 2, Won: 1, "Unaided wins": 0 });
  await expectBest(table, "–");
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
  await expect(table.title).toHaveText("Deal #24476");
  await table.keys("1a");
  await table.newGame("Give up");
  await openDecember();
  await expect(table.button("25 December, lost")).toBeVisible();
});

test("20,000 games add up exactly, and the oldest can be played again", async ({ table }) => {
  await table.open();
  await addGames(table, 20_000);
  await expectFigures(table, { Played: 20_000, Won: 18_000, "Win rate": "90%", "Best streak": 9 });
  await table.openFromMenu("Statistics");
  await table.choose("History");
  await table.dialog.getByLabel("Page").fill("99999");
  await table.keys("Enter");
  await table.press("Play Deal #1 again");
  await expect(table.title).toHaveText("Deal #1");
  expect(await table.page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(5000);
});

test("a reset asks first, and leaves saved games alone", async ({ table }) => {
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
  await expect(table.dialog.locator("dd").first()).toHaveText("0");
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
