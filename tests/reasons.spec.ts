import { BEFORE_A_BLUNDER, WIN_617 } from "./support/games";
import { addGames } from "./support/records";
import { shortLine, win } from "./support/solver";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("a loss has its reason, stays in the review of the win, and is practised the next day", async ({
  table,
}) => {
  const [deal, moves] = BEFORE_A_BLUNDER.split("&moves=");
  await table.page.clock.setFixedTime("2026-12-25T12:00");
  await table.open(deal);
  await table.rattleOff(moves.replaceAll(",", " "));
  await table.play("68", table.taps);
  await expect(table.page.locator(".status")).toContainText("7♥ took the place for 7♦.");
  await expect(table.card("7H")).toHaveClass(/losing/);
  await table.press("Rewind");
  await expect(table.card("7H")).toHaveAttribute("data-pile", "6");
  await win(table, shortLine(BEFORE_A_BLUNDER));

  await table.press("Review");
  await expect(table.dialog).toContainText("Won, after 1 wrong turn that you took back.");
  await expect(table.dialog).toContainText("7♥ took the place that 7♦ needed.");
  await table.press("Close");
  await table.press("Next deal");

  await table.page.clock.setFixedTime("2026-12-26T12:00");
  await table.reload();
  await table.openFromMenu("My games");
  await table.press("Review MS #776850");
  await expect(table.dialog).toContainText("Played and taken back: 7♥ onto 8♣.");
  await table.press("Close");
  await table.openFromMenu("Statistics");
  await expect(table.dialog.locator(".trend")).toContainText("Your last 20 games0 of 1");
  await expect(table.dialog.locator(".habit")).toContainText("Building in the wrong place");
  await table.press("Practise it");
  await expect(table.exercise).toContainText("You played 7♥ onto 8♣, which lost.");
  await table.play("38", table.taps);
  await expect(table.exercise).toHaveAttribute("data-status", "solved");
});

test("a beginner's third win without help offers Medium, once", async ({ table }) => {
  await table.skipPainting();
  await table.open("#deal=617");
  await addGames(table, 2);
  await win(table, WIN_617);
  await expect(table.button("Try Medium")).toBeVisible();
  const otherTab = await table.page.context().newPage();
  await otherTab.goto(table.page.url());
  await expect(otherTab.getByRole("button", { name: "Challenge" })).toBeVisible();
  await expect(otherTab.getByRole("button", { name: "Retry" })).toBeVisible();
  await otherTab.close();
  await table.press("Try Medium");
  await expect(table.moves).toHaveText("0");
  await expect(table.dealButton).toContainText("Medium");
});
