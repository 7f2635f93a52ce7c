import { WIN_617 } from "./support/games";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const MOVES = WIN_617.split(" ");
const [FIRST_HALF, SECOND_HALF] = [MOVES.slice(0, 45).join(" "), MOVES.slice(45).join(" ")];

async function expectWin(table: Table) {
  await expect(table.outcome).toHaveAttribute("data-outcome", "won");
  await expect(table.outcome).toContainText(`${MOVES.length} moves`);
  await expect(table.outcome).toContainText("Easy · Without help · Par (the coach’s moves): 77");
}

test("a deal is won by clicks and drags, with the tab closed halfway @slow", async ({
  table,
  newTab,
}) => {
  await table.open("#deal=617");
  await table.play(FIRST_HALF);
  const halfway = await table.piles();
  await table.page.close();

  const later = await newTab();
  await later.open();
  expect(await later.piles()).toEqual(halfway);
  await later.play(SECOND_HALF, later.mouseDrag);
  await expectWin(later);
});

async function turn(phone: Table) {
  await phone.page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await phone.at("hs")).x).toBeGreaterThan(600);
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("cards move by drags and taps, before and after it is turned", async ({ table }) => {
    await table.open("#deal=617");
    await table.play("8a 8b 8h", table.fingerDrag);
    await turn(table);
    await table.play("8h 5c", table.taps);
  });

  test("a deal is won by drags and taps, turning the phone halfway @slow", async ({ table }) => {
    await table.open("#deal=617");
    await table.play(FIRST_HALF, table.fingerDrag);
    await turn(table);
    await table.play(SECOND_HALF, table.taps);
    await expectWin(table);
  });
});
