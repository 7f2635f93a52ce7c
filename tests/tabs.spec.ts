import { expect, test } from "./support/test";

test("an idle tab follows its own game, through undo too", async ({ table, newTab }) => {
  await table.open("#deal=617&moves=8a");
  const other = await newTab();
  await other.open();
  await table.play("8b");
  await expect(other.card("KS")).toHaveAttribute("data-pile", "b");
  await other.press("Undo");
  await expect(table.card("KS")).toHaveAttribute("data-pile", "8");
  await expect(table.notices).toHaveCount(0);
  await expect(other.notices).toHaveCount(0);
});

test("when both tabs have moved on, Save options keeps both", async ({ table, newTab }) => {
  await table.open("#deal=617&moves=8a");
  const asleep = await newTab();
  // As in a frozen tab, which hears nothing of the other's moves.
  await asleep.page.addInitScript(() => {
    addEventListener("storage", (event) => {
      event.stopImmediatePropagation();
    });
  });
  await asleep.open();
  await table.play("8b 8h");
  await expect
    .poll(() => asleep.page.evaluate(() => Object.values(localStorage).join()))
    .toContain("8a 8b 8h");
  await asleep.play("1b");

  await expect(table.button("Save options")).toBeVisible();
  await asleep.press("Save options");
  await expect(asleep.dialog.locator(".facts")).toHaveText([/2 moves0:/, /3 moves0:/]);
  await expect(asleep.dialog.getByRole("img", { name: "ace of spades" })).toHaveCount(2);
  await asleep.ready();
  await asleep.press("Continue this board");

  for (const tab of [asleep, table]) {
    await expect(tab.notices).toHaveCount(0);
    await expect(tab.moves).toHaveText("2");
    expect(await tab.recentGames()).toEqual([expect.stringContaining("3 moves")]);
  }
});
