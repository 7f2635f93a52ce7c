import { BEFORE_A_DEAD_END, CIRCLING, ENDGAME, READY_TO_FINISH } from "./support/games";
import { expect, test } from "./support/test";

test("Send home is one undo step and counts each card", async ({ table }) => {
  await table.open(ENDGAME);
  const before = await table.piles();
  await table.press("Send home");
  await expect(table.moves).toHaveText("4");
  await table.press("Undo");
  expect(await table.piles()).toEqual(before);
  await table.press("Redo");
  await expect(table.card("9D")).toHaveAttribute("data-pile", "h");
  await expect(table.moves).toHaveText("6");
});

test("Auto finish shows only when it applies, and its win is stored at once @slow", async ({
  table,
  newTab,
}) => {
  await table.page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open(ENDGAME);
  await expect(table.button("Auto finish")).toBeHidden();
  await table.follow(READY_TO_FINISH);
  await table.press("Auto finish");
  await table.page.close();

  const later = await newTab();
  await later.open();
  await expect(later.outcome).toHaveAttribute("data-outcome", "won");
  await later.press("Next deal");
  await expect(later.outcome).toBeHidden();
  expect(await later.recentGames()).toEqual([]);
});

test("a dead end has one bar, with Rewind, its reason and a new deal", async ({ table }) => {
  await table.open(BEFORE_A_DEAD_END);
  await expect(table.outcome).toBeHidden();
  await table.play("25");
  await expect(table.outcome).toHaveAttribute("data-outcome", "lost");
  await expect(table.outcome.getByRole("button")).toHaveText(["Rewind", "Why?", "Play again"]);
  await expect(table.status).toHaveText("No moves left. Play again deals new cards.");
  await table.press("Play again");
  await expect(table.title).toHaveText("Deal #40");
  await expect(table.outcome).toBeHidden();
});

test("moves that only go round in a circle are pointed out @slow", async ({ table }) => {
  await table.open(CIRCLING);
  await expect(table.status).toContainText("go round in a circle");
  await expect(table.outcome).toBeHidden();
  await expect(table.page.locator(".status button")).toHaveText(["Rewind", "Why?", "New deal"]);
});
