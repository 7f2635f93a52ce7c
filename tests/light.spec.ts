import { BEFORE_A_BLUNDER, TOO_HARD_TO_TELL } from "./support/games";
import { expect, test } from "./support/test";

test("a blunder turns the light, and Rewind lands before it as one undo", async ({ table }) => {
  await table.open(BEFORE_A_BLUNDER);
  await expect(table.verdict).toHaveText("Still winnable");
  const winnable = await table.piles();
  await table.play("68");
  await expect(table.verdict).toHaveText("No longer winnable");
  await table.play("ad da");
  const lost = await table.piles();
  await table.reload();

  await table.press("Rewind");
  await expect(table.status).toHaveText("Back to before 7♥ onto 8♣, which lost the game.");
  await expect(table.verdict).toHaveText("Still winnable");
  expect(await table.piles()).toEqual(winnable);
  await expect(table.moves).toHaveText("30");
  expect((await table.saved()).aids).toBe("imported warning rewind");
  for (let redone = 0; redone < 3; redone++) await table.press("Redo");
  expect(await table.piles()).toEqual(lost);
});

test("a search that runs out says so, and leaves the game playable @slow", async ({ table }) => {
  await table.open(TOO_HARD_TO_TELL);
  await expect(table.verdict).toHaveText("The coach cannot tell", { timeout: 60_000 });
  await table.press("Hint");
  await expect(table.status).toHaveText("The coach could not find a win from here.");
  await table.play("1a");
});
