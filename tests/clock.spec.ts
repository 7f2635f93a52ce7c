import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const wait = (table: Table, seconds: number) => table.page.clock.runFor(seconds * 1000 + 200);

test.beforeEach(({ table }) => table.freezeTime());

test("the clock stops, and no card moves, under a dialog or while hidden", async ({ table }) => {
  await table.open("#deal=ms1&moves=1a");
  const before = await table.piles();
  await table.openFromMenu("Help");
  await wait(table, 30);
  await table.page.locator(".toolbar").getByText("Undo").dispatchEvent("click");
  await table.page.keyboard.press("Escape");
  await expect(table.page.locator("dialog")).toHaveCount(0);

  await table.setHidden(true);
  await wait(table, 30);
  await table.mouseDrag(await table.at("9C"), await table.at("b"));
  await table.setHidden(false);
  await wait(table, 3);
  await expect(table.clock).toHaveText("0:03");
  expect(await table.piles()).toEqual(before);
});
