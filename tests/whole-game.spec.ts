import { WIN_617 } from "./support/games";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const MOVES = WIN_617.split(" ");

async function expectWin(table: Table) {
  await expect(table.outcome).toHaveAttribute("data-outcome", "won");
  await expect(table.outcome).toContainText(`Deal #617 · Unaided${MOVES.length} moves · par 77`);
}

test("a deal is won by clicks, with the tab closed halfway", async ({ table, newTab }) => {
  await table.open("#deal=617");
  await table.play(MOVES.slice(0, 45).join(" "));
  const halfway = await table.piles();
  await table.page.close();

  const later = await newTab();
  await later.open();
  expect(await later.piles()).toEqual(halfway);
  await later.play(MOVES.slice(45).join(" "));
  await expectWin(later);
});

test("a deal is won by mouse drags", async ({ table }) => {
  await table.open("#deal=617");
  await table.play(WIN_617, table.mouseDrag);
  await expectWin(table);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a deal is won by taps", async ({ table }) => {
    await table.open("#deal=617");
    await table.play(WIN_617, table.taps);
    await expectWin(table);
  });

  test("a deal is won by finger drags, turning the phone halfway", async ({ table }) => {
    await table.open("#deal=617");
    await table.play(MOVES.slice(0, 45).join(" "), table.fingerDrag);
    await table.page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(async () => (await table.at("hs")).x).toBeGreaterThan(600);
    await table.play(MOVES.slice(45).join(" "), table.fingerDrag);
    await expectWin(table);
  });
});
