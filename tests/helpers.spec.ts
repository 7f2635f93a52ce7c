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

test("a dead end offers Undo, Restart and Play again", async ({ table }) => {
  const offered = (name: string) => table.outcome.getByRole("button", { name });
  await table.open(BEFORE_A_DEAD_END);
  await expect(table.outcome).toBeHidden();
  await table.play("25");
  await expect(table.outcome).toHaveAttribute("data-outcome", "lost");
  await offered("Undo").click();
  await expect(table.outcome).toBeHidden();

  await table.press("Redo");
  await offered("Restart").click();
  await expect(table.moves).toHaveText("0");
  await expect(table.title).toHaveText("Deal #39");

  await table.follow(`${BEFORE_A_DEAD_END},25`);
  await table.press("Start over");
  await offered("Play again").click();
  await expect(table.outcome).toBeHidden();
  await expect(table.moves).toHaveText("0");
});

test("moves that only go round in a circle are pointed out @slow", async ({ table }) => {
  await table.open(CIRCLING);
  await expect(table.status).toContainText("go round in a circle");
  await expect(table.outcome).toBeHidden();
  const line = table.page.locator(".ways-out");
  await expect(line.getByRole("button")).toHaveText(["Undo", "Restart", "Play again"]);
  await line.getByRole("button", { name: "Restart" }).click();
  await expect(line.getByRole("button")).toHaveCount(0);
});
