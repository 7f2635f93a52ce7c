import { devices } from "@playwright/test";
import { WIN_617 } from "./support/games";
import { expect, test } from "./support/test";

test.describe("in Safari", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("a player with a game is offered a backup, once @slow", async ({ table }) => {
    await table.open("#deal=617");
    await table.play("8a");
    await table.reload();
    await expect(table.notices).toContainText("erases your games");
    const download = table.page.waitForEvent("download");
    await table.press("Save a backup");
    expect((await download).suggestedFilename()).toContain("freecell-backup");
    await table.reload();
    await expect(table.verdict).toHaveAttribute("data-verdict", "winnable");
    await expect(table.notices).toHaveCount(0);
  });
});

test("a browser that is too old is told so", async ({ page, site }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(site);
  await expect(page.locator(".app")).toBeAttached();
  await expect(page.locator(".app")).toBeHidden();
  await expect(page.getByText("too old")).toBeVisible();
});

test("the page says truly what a game counts for @slow", async ({ table }) => {
  await table.open(`#deal=617&moves=${WIN_617.replaceAll(" ", ",")}`);
  await expect(table.outcome).toHaveText(/^All home.*Not counted as a win/);
  const expectCost = async (words: string) => {
    await table.press("New game");
    await expect(table.dialog).toContainText(words);
    await table.press("Close");
  };
  await table.press("Undo");
  await expectCost("With imported moves, this counts as neither");
  await table.follow("#deal=617&rule=doubling");
  await table.press("Start over");
  await table.rattleOff("8a");
  await expectCost("Giving up counts as a loss.");
  await table.rattleOff(WIN_617.slice(3));
  await expect(table.outcome).toContainText("You won!");
  await table.press("Undo");
  await expectCost("You have won this game already");
});
