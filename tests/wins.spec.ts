import { WIN_617 } from "./support/games";
import { shortLine, win } from "./support/solver";
import { expect, test } from "./support/test";

test("ms1, ms2 and ms3 follow each other, and the statistics go on from there @slow", async ({
  table,
}) => {
  await table.open();
  await table.dealButton.click();
  await table.press("Use Microsoft’s");
  await table.page.getByLabel("Deal number").fill("1");
  await table.press("Play");
  for (const number of [1, 2, 3]) {
    await expect(table.title).toHaveText(`MS #${number}`);
    await win(table);
    await table.press("Next deal");
  }
  await table.follow("#deal=ms9");
  await table.openFromMenu("Statistics");
  await table.choose("In order");
  await expect(table.dialog.getByRole("button", { name: /, won$/ })).toHaveText(["1", "2", "3"]);
  await table.press("Continue with #4");
  await expect(table.title).toHaveText("MS #4");
});

test("undos do not count against par, and the win earns one headline @slow", async ({ table }) => {
  await table.open("#deal=617");
  await win(table, WIN_617);
  await expect(table.outcome.getByRole("button")).toHaveText([
    "Next deal",
    "Retry",
    "Challenge",
    "Review",
  ]);

  await table.follow("#deal=ms1");
  const line = shortLine("ms1").split(" ");
  await table.keys(`${line.slice(0, 2).join(" ")} u u Control+y Control+y`);
  await win(table, line.slice(2).join(" "));
  await expect(table.outcome.getByRole("heading")).toHaveText("Level with par");
  await expect(table.outcome).toContainText(`${line.length} moves · par ${line.length}`);
  await expect(table.outcome).toContainText(`2 undos · ${line.length + 4} moves in all`);
  await expect(table.outcome).toContainText(/: (needs \w+ free cells|one free cell is enough)/);
  await expect(table.moves).toHaveText(String(line.length + 4));
});

test("par can show from the start, and moves and par can be hidden @slow", async ({ table }) => {
  await table.open("#deal=617");
  const par = table.page.getByTestId("par");
  await expect(par).toBeHidden();
  await table.setSwitch("Show par during play");
  await expect(par).toHaveText("77");
  await table.setSwitch("Hide moves and par");
  await win(table);
  await expect(par).toBeHidden();
  await expect(table.moves).toBeHidden();
  await expect(table.outcome).not.toContainText(/moves|par/);
});

test("after a few cards by hand, one line offers fewer taps @slow", async ({ table }) => {
  await table.open("#deal=617");
  const before = await table.at("a");
  await table.play("8a 8b 8h 8h 5c 5d 5h c4 a4 2c 2a 2h");
  await expect(table.page.getByText("Send safe cards home for you")).toBeVisible();
  expect(await table.at("a")).toEqual(before);
  await table.press("Yes");
  await table.click(String((await table.piles()).c));
  await expect(table.page.locator("[data-pile=c]")).toHaveCount(0);
  await expect(table.page.locator(".card.last")).toHaveCount(1);
});
