import { BEFORE_A_BLUNDER } from "./support/games";
import { expect, test } from "./support/test";

test("a hint points at a move, which the player may make by hand", async ({ table }) => {
  await table.open("#deal=617");
  await table.press("Hint");
  await expect(table.hint).toHaveText("7♦ onto 8♣. Plan: free A♠ in 2 moves");
  await expect(table.hint).toHaveAttribute("data-move", "85");
  await expect(table.card("7D")).toHaveClass(/hinted/);
  await expect(table.card("8C")).toHaveClass(/hint-target/);
  await expect(table.card("AS")).toHaveClass(/marked/);
  await expect(table.moves).toHaveText("0");
  await table.play("85");
  await expect(table.hint).toBeHidden();
  await table.reload();
  expect((await table.saved()).aids).toBe("hint");
});

test("Play it out pauses, steps, speeds up, and yields to the player", async ({ table }) => {
  const wait = (milliseconds: number) => table.page.clock.runFor(milliseconds);
  await table.freezeTime();
  await table.open("#deal=617");
  await table.keys("t");
  await table.press("Play it out");
  await expect(table.dialog).toContainText("counts as neither a win nor a loss");
  await table.press("Go on");
  await expect(table.hint).toBeVisible();
  await wait(2100);
  await expect(table.moves).toHaveText("2");
  await table.press("Pause");
  await wait(5000);
  await table.press("Step");
  await expect(table.moves).toHaveText("3");
  await table.press("Speed 1×");
  await table.press("Play");
  await wait(1100);
  await expect(table.moves).toHaveText("5");

  await table.click("7S");
  await wait(5000);
  await expect(table.moves).toHaveText("5");
  await table.press("Play it out");
  await table.press("Stop");
  await wait(5000);
  await expect(table.moves).toHaveText("5");

  await table.keys("t");
  await table.press("Play it out");
  await wait(100_000);
  await expect(table.outcome).toContainText("The coach won it");
});

test("the review marks the losing move, and plays on from before it", async ({ table }) => {
  await table.open(`${BEFORE_A_BLUNDER},68,ad`);
  await table.press("Why?");
  const caption = table.dialog.locator(".caption");
  await expect(caption).toContainText("Played: 7♥ onto 8♣, which lost the game.");
  await expect(caption).toContainText("7♥ took the place that 7♦ needed.");
  await expect(table.dialog.locator(".card.losing")).toHaveClass(/hearts/);
  await expect(table.dialog.locator(".card.marked")).toHaveClass(/diamonds/);
  await expect(table.dialog.getByRole("slider")).toHaveValue("26");

  await table.dialog
    .getByRole("button", { name: /extra moves$/ })
    .first()
    .click();
  await expect(caption).toContainText(/cost \d+ extra moves\.$/);
  await table.dialog.getByRole("button", { name: "Small slips" }).click();
  await expect(caption).toContainText(/Better: .*Small slips cost \d+ extra moves, at moves \d/);
  await table.dialog.getByRole("slider").fill("28");
  await expect(caption).toHaveText("After the last move · no way to win");
  await table.press("Previous move");
  await table.press("Previous move");
  await table.press("Play from here");
  await expect(table.card("7H")).toHaveAttribute("data-pile", "6");
  await expect(table.hint).toHaveAttribute("data-move", "38");
  await expect(table.moves).toHaveText("29");
});
