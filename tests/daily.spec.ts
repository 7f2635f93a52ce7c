import { win } from "./support/solver";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const today = (table: Table) => table.page.getByRole("button", { name: /^Today’s deal/ });
const invitation = (table: Table) => table.page.getByTestId("invitation");

test("today's deal is won, and its result is ready to share", async ({ table }) => {
  await table.page.clock.setFixedTime("2026-12-25T12:00");
  await table.skipPainting();
  await table.open();
  await today(table).click();
  await expect(table.title).toHaveText("Deal #24476");
  await win(table);
  await table.press("Share");
  await expect(table.page.getByLabel("Your result")).toHaveValue(/^FreeCell daily, 25 December/);
  await expect(table.page.getByTestId("streak")).toHaveText("Streak: 1 day");
});

test("a week of daily deals, across midnight and a change of time zone @slow", async ({
  table,
}) => {
  const { page } = table;
  const session = await page.context().newCDPSession(page);
  const travelTo = (timezoneId: string) =>
    session.send("Emulation.setTimezoneOverride", { timezoneId });
  const headline = table.outcome.getByRole("heading");
  await table.skipPainting();
  await travelTo("Europe/London");

  await page.clock.setFixedTime("2026-12-25T09:00Z");
  await table.open();
  await today(table).click();
  await expect(table.title).toHaveText("Deal #24476");
  await win(table);
  await expect(headline).toHaveText("Your first win");

  // A new day opens on its invitation, however often the page loads.
  await page.clock.setFixedTime("2026-12-26T23:58Z");
  await table.reload();
  await table.reload();
  await expect(invitation(table)).toContainText("26 December");
  await expect(table.outcome).toBeHidden();
  await table.press("Play today’s deal");
  await win(table);

  // A win outlasts midnight for some minutes.
  await page.clock.setFixedTime("2026-12-27T00:01Z");
  await table.press("Menu");
  await expect(today(table)).toContainText("27 December · 2 days in a row");
  await table.press("Close");
  await expect(table.outcome).toBeVisible();
  await page.clock.setFixedTime("2026-12-27T08:00Z");
  await table.press("Play today’s deal");
  await table.keys("1a u");

  // A game under way stays, and still counts for its own day.
  await page.clock.setFixedTime("2026-12-28T08:00Z");
  await table.reload();
  await expect(table.moves).toHaveText("2");
  await win(table);
  await table.press("Next deal");
  await table.keys("1a");
  await table.press("New game");
  await today(table).click();
  await win(table);

  // The flight skips the 29th, which the calendar makes up for.
  await page.clock.setFixedTime("2026-12-29T12:00Z");
  await travelTo("Pacific/Auckland");
  await expect(invitation(table)).toContainText("30 December");
  await table.press("Play today’s deal");
  await win(table);
  await table.press("Share");
  await expect(page.getByTestId("streak")).toHaveText("Streak: 1 day");
  await table.press("29 December, not played");
  await win(table);

  await page.clock.setFixedTime("2026-12-30T20:00Z");
  await table.press("Play today’s deal");
  await win(table);
  await table.press("Menu");
  await expect(today(table)).toContainText("Won · 7 days in a row");
  await today(table).click();
  await expect(page.getByLabel("Your result")).toHaveValue(
    /^FreeCell daily, 31 December\nWon in \d+ moves( \(par \d+\))?, \d:\d\d\nUnaided · 7 days in a row\nhttp\S+#deal=\d+$/,
  );
  await expect(table.dialog.getByRole("button", { name: /December, won/ })).toHaveCount(7);

  // Back in the west it is the 30th again, and nothing is lost.
  await travelTo("America/Los_Angeles");
  await expect(table.dialog.locator("[aria-current=date]")).toHaveText("30");
  await expect(page.getByTestId("streak")).toHaveText("Streak: 7 days");
});
