import { WIN_617 } from "./support/games";
import { shortestLine, shortLine, win } from "./support/solver";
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
  await table.choose("Deal by deal");
  await expect(table.dialog.getByRole("button", { name: /, won$/ })).toHaveText(["1", "2", "3"]);
  await table.press("Continue with #4");
  await expect(table.title).toHaveText("MS #4");
});

test("undos do not count against par, and the win earns one headline @slow", async ({ table }) => {
  await table.open("#deal=617");
  await win(table, WIN_617);
  await expect(table.outcome.locator(".actions").getByRole("button")).toHaveText([
    "Next deal",
    "Retry",
    "Challenge",
    "Review",
  ]);

  await table.follow("#deal=ms1");
  const line = shortLine("ms1").split(" ");
  await table.keys(`${line.slice(0, 2).join(" ")} u u Control+y Control+y`);
  await win(table, line.slice(2).join(" "));
  await expect(table.outcome.getByRole("heading")).toHaveText("You matched par");
  await expect(table.outcome).toContainText(`${line.length} moves and 2 undos`);
  await expect(table.moves).toHaveText(String(line.length + 4));
});

test("par can show from the start, and moves and par can be hidden @slow", async ({ table }) => {
  await table.open("#deal=617");
  const par = table.page.getByTestId("par");
  await expect(par).toBeHidden();
  await table.setSwitch("Moves and par");
  await expect(par).toHaveText("77");
  await table.openFromMenu("Settings");
  await table.dialog.getByRole("group", { name: "Count my moves" }).getByLabel("Off").check();
  await table.press("Close");
  await win(table);
  await expect(par).toBeHidden();
  await expect(table.moves).toBeHidden();
  await expect(table.outcome).not.toContainText(/moves|par/i);
});

test("the first free ace offers to send cards home", async ({ table }) => {
  await table.open("#deal=617");
  await table.play("8a 8b");
  await table.press("Send cards home for me");
  await expect(table.card("AH")).toHaveAttribute("data-pile", "h");
});

test("a win as short as any is perfect, and the shortest can be watched", async ({ table }) => {
  await table.open("#deal=ms3");
  const line = shortestLine("ms3");
  await win(table, line);
  const shortest = `Shortest possible win: ${line.split(" ").length} moves`;
  await expect(table.outcome.getByRole("heading")).toHaveText("A perfect game");
  await table.press(shortest);
  await expect(table.dialog).toContainText("Move 1 of");
  await table.press("Close");
  await table.press("Review");
  await table.dialog.getByRole("button", { name: shortest }).click();
  await expect(table.dialog).toHaveAccessibleName("Shortest win");
  await table.press("Close");
  await expect(table.dialog).toHaveAccessibleName("Review");
});
