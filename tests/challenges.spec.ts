import { WIN_617 } from "./support/games";
import { win } from "./support/solver";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

async function send(table: Table, button: string, name: string) {
  await table.press(button);
  await table.page.getByLabel("Your name").fill(name);
  const field = table.page.getByLabel("Challenge link");
  await expect(field).toHaveValue(/&by=/);
  const link = await field.inputValue();
  await table.press("Close");
  return link.slice(link.indexOf("#"));
}

test("a challenge is won, its game watched, and a reply made", async ({ table }) => {
  await table.skipPainting();
  await table.open(`#deal=617&challenge=94&by=Ann&line=${WIN_617.replaceAll(" ", ",")}`);
  await expect(table.page.getByTestId("challenge")).toContainText("Ann challenges you: 93 moves");
  await win(table);
  await table.press("Watch");
  await table.dialog.getByRole("slider").press("End");
  await expect(table.dialog).toContainText("Move 93 of 93");
  await table.press("Close");
  await table.follow(await send(table, "Reply", "Bo"));
  await expect(table.page.getByTestId("challenge")).toContainText("Bo beat you: 77 moves");
});

test("a challenge is sent, played and answered between two browsers @slow", async ({
  table,
  browser,
  site,
}) => {
  await table.open("#deal=617");
  await table.press("Hint");
  await expect(table.hint).toBeVisible();
  await win(table, WIN_617);
  const link = await send(table, "Challenge", "<img src=x> & Ann");

  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const friend = new Table(await context.newPage(), site);
  const challenge = friend.page.getByTestId("challenge");
  await friend.open("#deal=1&moves=1a");
  await friend.follow(link.slice(0, -9));
  await expect(friend.notices).toContainText("cut short");
  await expect(friend.moves).toHaveText("1");

  await friend.follow(link);
  await friend.reload();
  await expect(friend.moves).toHaveText("0");
  await expect(challenge).toHaveText(
    /^<img src=x> & Ann challenges you: 93 moves, 0:\d\d \(With help\)/,
  );
  await friend.keys("1a u");
  await win(friend);
  await expect(friend.outcome.getByRole("heading")).toHaveText("You beat your friend!");
  await expect(friend.outcome.locator(".versus > div")).toHaveText([
    /^You77 moves, 0:\d\dWithout help · 1 undo$/,
    /Ann93 moves, 0:\d\dWith help$/,
  ]);
  await friend.press("Watch");
  await expect(friend.dialog).toContainText("Move 1 of 93");
  await friend.dialog.getByRole("slider").press("End");
  await expect(friend.dialog).toContainText("Move 93 of 93");
  await friend.press("Close");
  const reply = await send(friend, "Reply", "Bo");
  await context.close();

  await table.follow(reply);
  await expect(table.page.getByTestId("challenge")).toHaveText(
    /^Bo beat you: 77 moves, 0:\d\d, against your 93 moves/,
  );
  await win(table, WIN_617);
  await expect(table.outcome.getByRole("heading")).toHaveText("Your friend stays ahead");
});
