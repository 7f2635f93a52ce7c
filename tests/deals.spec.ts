import { execFileSync } from "node:child_process";
import { board } from "./support/games";
import { slowUnless } from "./support/slow";
import type { Table } from "./support/table";
import { program } from "./support/tables";
import { expect, test } from "./support/test";

const cells = (table: Table) => table.page.locator(".cell[data-slot]");

async function choose(table: Table, typed: string, ...options: string[]) {
  await table.openRules();
  for (const name of options) await table.choose(name);
  await table.dialog.getByRole("textbox").fill(typed);
  await table.press("Play");
}

// The engine's own tests pin all 50,000. Here the width of a pointer could change them.
test("each kind of deal has the same cards in the browser as natively", async ({ table }) => {
  await table.open();
  for (const name of ["1", "617", "32768", "50000", "ms1", "ms8589934591"]) {
    await table.follow(`#deal=${name}`);
    const columns = Object.values(await table.piles()).map((column) => column?.join(" "));
    const native = execFileSync(program("freecell"), ["deal", name], { encoding: "utf8" });
    expect(columns, name).toEqual(native.trim().split("\n"));
  }
});

test("the chooser takes numbers as people type them, or names the range", async ({ table }) => {
  await table.open();
  await choose(table, "50001");
  await expect(table.dialog.getByRole("alert")).toContainText("from 1 to 50,000");
  await table.press("Close");
  await choose(table, " #12,345 ");
  await expect(table.title).toHaveText("Deal #12345");
  await choose(table, "８５８９９３４５９１", "Microsoft");
  expect((await table.piles())["1"]).toEqual("TC 8S 8C 6C 5H 5C 9C".split(" "));
});

test("a link to a deal under way offers to resume it or start over", async ({ table }) => {
  await table.open("#deal=617&moves=8a");
  await table.newGame();
  await table.follow("#deal=617");
  await table.press("Resume");
  await expect(table.card("7D")).toHaveAttribute("data-pile", "a");

  await table.follow("#deal=617");
  await table.press("Start over");
  await expect(table.card("7D")).toHaveAttribute("data-pile", "8");
  expect(await table.recentGames()).toEqual([expect.stringContaining("Deal #617 1 move")]);
});

test("a link with moves offers the game that has gone on from them @slow", async ({ table }) => {
  await table.open("#deal=617&moves=8a");
  await table.play("8b");
  await table.follow("#deal=617&moves=8a");
  await expect(table.button("Resume")).toBeFocused();
  await table.page.keyboard.press("Enter");
  await expect(table.dialog).toBeHidden();
  await expect(table.moves).toHaveText("2");
  await table.follow("#deal=617&moves=1a");
  await expect(table.card("7S")).toHaveAttribute("data-pile", "a");
});

test("a bad link names its cause, as text, and loses nothing", async ({ table, newTab }) => {
  await table.open("#deal=617&moves=8a");
  for (const [link, cause] of [
    ["#deal=50001", "from 1 to 50,000"],
    ["#deal=1&cells=9", "0 to 4 free cells"],
    ["#deal=ms1&moves=1a,2a", "Move 2 (“2a”)"],
    ["#deal=<img src=x>", "“<img src=x>”"],
    [board("AS KS\nAS"), "Line 2: AS is already on line 1"],
  ]) {
    await table.follow(link);
    await expect(table.notices).toContainText(cause);
  }
  await expect(table.card("7D")).toHaveAttribute("data-pile", "a");

  const other = await newTab();
  await other.open("#deal=nonsense");
  await expect(other.notices).toContainText("“nonsense”");
  await expect(other.card("7D")).toHaveAttribute("data-pile", "a");
});

test("winnable deals only holds even with no cells, and names a conflict @slow", async ({
  table,
}) => {
  await table.open();
  await table.openRules();
  await table.page.getByLabel("Winnable deals only").check();
  await table.choose("0");
  await table.choose("Hard");
  await expect(table.dialog.getByRole("alert")).toHaveText(
    "Hard deals need 3 free cells to be won.",
  );
  await table.dealAtRandom();
  await expect(table.dialog.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await table.choose("Any");
  await table.dealAtRandom();
  await expect(cells(table)).toHaveCount(0);
  await expect(table.verdict).toHaveText("Still winnable");
});

for (const [timezoneId, moment] of [
  ["Pacific/Auckland", "2026-12-24T11:30:00Z"],
  ["America/Los_Angeles", "2026-12-26T07:30:00Z"],
]) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`25 December has its one daily deal in ${timezoneId}${slowUnless(timezoneId === "Pacific/Auckland")}`, async ({
      table,
    }) => {
      await table.page.clock.setFixedTime(moment);
      await table.open("#deal=617");
      await table.keys("8a");
      await choose(table, "1", "Linear", "2");
      await table.button("Menu").press("Enter");
      await table.dialog.getByRole("button", { name: /^Today’s deal/ }).press("Enter");
      await expect(table.dealButton).toHaveText("Today’s deal25 Dec · Medium");
      expect((await table.saved()).deal).toBe("24476");
      await expect(table.verdict).toHaveText("Still winnable");
    });
  });
}
