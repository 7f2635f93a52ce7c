import { READY_TO_FINISH } from "./support/games";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const wait = (table: Table, seconds: number) => table.page.clock.runFor(seconds * 1000 + 200);

test.beforeEach(({ table }) => table.freezeTime());

test("the clock runs from the first move, survives a reload and restarts", async ({ table }) => {
  await table.open("#deal=ms1");
  await wait(table, 10);
  await expect(table.clock).toHaveText("0:00");
  await table.play("1a");
  await wait(table, 65);
  await table.reload();
  await expect(table.clock).toHaveText("1:05");
  await wait(table, 2);
  await expect(table.clock).toHaveText("1:07");
  await table.press("Restart");
  await wait(table, 5);
  await expect(table.clock).toHaveText("0:00");
  expect(await table.recentGames()).toEqual([expect.stringMatching(/1 move\s*1:07/)]);
});

test("the clock stops, and no card moves, under a dialog or while hidden", async ({ table }) => {
  await table.open("#deal=ms1&moves=1a");
  const before = await table.piles();
  await table.press("Help");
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

test("the clock stops at the end of the deal", async ({ table }) => {
  await table.open(READY_TO_FINISH);
  await table.play("1h");
  await wait(table, 4);
  await table.press("Auto finish");
  await wait(table, 60);
  await expect(table.outcome).toContainText("20 moves · par 20 · 0:04");
});

test("the clock can be hidden, and stays hidden", async ({ table }) => {
  await table.open();
  await expect(table.clock).toBeVisible();
  await table.setSwitch("Hide the clock");
  await table.reload();
  await expect(table.clock).toBeHidden();
});
