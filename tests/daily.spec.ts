import { win } from "./support/solver";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const today = (table: Table) => table.dialog.getByRole("button", { name: /^Today’s deal/ });
const invitation = (table: Table) => table.page.getByTestId("invitation");

const playToday = async (table: Table) => {
  await table.button("Menu").press("Enter");
  await table.dialog.getByRole("button", { name: /^Today’s deal/ }).press("Enter");
};

test("today's deal earns a medal, and one press shares it", async ({ table, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.page.clock.setFixedTime("2026-12-25T12:00");
  await table.skipPainting();
  await table.open();
  await playToday(table);
  await expect(table.title).toHaveText("Today’s deal");
  await win(table);
  await expect(table.outcome.getByRole("heading")).toHaveText("Gold medal");
  await expect(table.outcome.getByRole("listitem")).toHaveText([
    "Mon",
    "Tue",
    "Wed",
    "Thu",
    "Fri",
    "Sat",
    "Sun",
  ]);
  await expect(table.outcome.locator("[aria-current]").getByRole("img")).toHaveAccessibleName(
    "Gold medal",
  );
  await table.press("Share");
  await expect(table.button("Copied.")).toBeVisible();
  expect(await table.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^FreeCell daily, 25 December 🥇\nWon in (\d+) moves \(par \1\), \d:\d\d · Without help\n⬜⬜⬜⬜🥇⬜⬜\nhttp\S+#deal=24476$/,
  );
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
  await playToday(table);
  await win(table);
  await expect(headline).toHaveText("Gold medal");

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
  await playToday(table);
  await win(table);

  // The flight skips the 29th, which the calendar makes up for.
  await page.clock.setFixedTime("2026-12-29T12:00Z");
  await travelTo("Pacific/Auckland");
  await expect(invitation(table)).toContainText("30 December");
  await table.press("Play today’s deal");
  await win(table);
  await table.button("Menu").press("Enter");
  await expect(today(table)).toContainText("Won");
  await today(table).press("Enter");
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
    /^FreeCell daily, 31 December.*\n.* · Without help\n\S+ 7 days in a row\nhttp\S+#deal=\d+$/,
  );
  await expect(table.dialog.getByRole("button", { name: /December, (won|Gold)/ })).toHaveCount(7);

  // Back in the west it is the 30th again, and nothing is lost.
  await travelTo("America/Los_Angeles");
  await expect(table.dialog.locator("[aria-current=date]")).toHaveText("30");
  await expect(page.getByTestId("streak")).toHaveText("Streak: 7 days");
});
