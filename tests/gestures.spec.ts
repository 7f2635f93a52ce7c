import { ENDGAME } from "./support/games";
import { expect, test } from "./support/test";

test.use({ hasTouch: true });

test.beforeEach(async ({ table }) => {
  await table.freezeTime();
  await table.open(ENDGAME);
});

test("held cards light up only their legal targets, and the limits show", async ({ table }) => {
  await table.click("KD");
  expect(await table.targets()).toEqual(["2", "3", "8"]);
  await expect(table.page.getByTestId("limit")).toBeVisible();
  await expect(table.page.getByTestId("limit")).toHaveText(
    "Move up to 8 cards at once, or 4 to an empty column",
  );
  await table.click("TH");
  expect(await table.targets()).toEqual(["8", "a", "c", "d"]);
  await expect(table.page.getByTestId("limit")).toBeHidden();
});

test("a second tap, Escape or a tap on the felt puts cards down", async ({ table }) => {
  for (const putDown of [
    () => table.click("8H"),
    () => table.page.keyboard.press("Escape"),
    () => table.page.mouse.click(5, 400),
  ]) {
    await table.page.clock.runFor(1000);
    await table.click("8H");
    expect(await table.targets()).toContain("hh");
    await table.page.clock.runFor(1000);
    await putDown();
    expect(await table.targets()).toEqual([]);
  }
  await expect(table.moves).toHaveText("0");
});

test("a refused move says why, by tap and by drag", async ({ table }) => {
  await table.clicks(await table.at("JS"), await table.at("a"));
  await expect(table.status).toHaveText("A free cell holds one card.");
  await table.mouseDrag(await table.at("TH"), await table.at("QD"));
  await expect(table.status).toHaveText("Only a black jack goes on Q♦.");

  await table.follow(`${ENDGAME}&cells=1`);
  await table.clicks(await table.at("QH"), await table.at("KS"));
  await expect(table.status).toHaveText("That run has 3 cards; you have room for 2.");
  await expect(table.moves).toHaveText("0");
});

test("a double-click or double-tap finds a place", async ({ table }) => {
  await table.card("8H").dblclick();
  await expect(table.card("8H")).toHaveAttribute("data-pile", "h");
  const queen = await table.at("QH");
  await table.taps(queen, queen);
  expect((await table.piles())["2"]).toEqual(["KH", "9S", "KS", "QH", "JS", "TH"]);
});

test("a right click moves a card as a double click does", async ({ table }) => {
  await table.card("8H").click({ button: "right" });
  await expect(table.card("8H")).toHaveAttribute("data-pile", "h");
});

test("two quick taps on different cards are a pick-up and a drop", async ({ table }) => {
  await table.taps(await table.at("JS"), await table.at("QD"));
  expect((await table.piles())["3"]).toEqual(["9H", "QD", "JS", "TH"]);
  await expect(table.moves).toHaveText("1");
});

test("a tap that wobbles is still a tap", async ({ table }) => {
  for (const place of ["TH", "a"]) {
    const { x, y } = await table.at(place);
    await table.mouseDrag({ x, y }, { x: x + 12, y: y + 9 });
  }
  await expect(table.card("TH")).toHaveAttribute("data-pile", "a");
});

test("the legal place that the card overlaps most takes a drop", async ({ table }) => {
  const [seventh, eighth] = [await table.at("7"), await table.at("8")];
  const mostlyOverSeventh = { x: seventh.x + (eighth.x - seventh.x) * 0.3, y: eighth.y + 300 };
  await table.mouseDrag(await table.at("KS"), mostlyOverSeventh);
  await expect(table.card("KS")).toHaveAttribute("data-pile", "8");
});

test("a card let go in its own column stays there", async ({ table }) => {
  const jack = await table.at("JH");
  await table.mouseDrag(jack, { x: jack.x + 40, y: jack.y });
  await table.mouseDrag(jack, { x: jack.x + 28, y: jack.y + 250 });
  await expect(table.moves).toHaveText("0");
  expect(await table.at("JH")).toEqual(jack);
});

test("any foundation takes a card to its own suit, and gives it back", async ({ table }) => {
  await table.mouseDrag(await table.at("8S"), await table.at("hc"));
  await expect(table.card("8S")).toHaveAttribute("data-pile", "h");
  await table.mouseDrag(await table.at("hs"), await table.at("9D"));
  await expect(table.card("8S")).toHaveAttribute("data-pile", "6");
});

test("a cancelled touch or Escape ends a drag with the card back in place", async ({ table }) => {
  const [ten, cell] = [await table.at("TH"), await table.at("a")];
  await table.touch([ten, cell], "touchCancel");
  expect(await table.at("TH")).toEqual(ten);

  await table.page.mouse.move(ten.x, ten.y);
  await table.page.mouse.down();
  await table.page.mouse.move(cell.x, cell.y);
  await expect.poll(() => table.targets()).toContain("a");
  await table.page.keyboard.press("Escape");
  await table.page.mouse.up();
  expect(await table.at("TH")).toEqual(ten);
  await expect(table.moves).toHaveText("0");
});

test("a tap is heard right after a drag that ended in motion", async ({ table }) => {
  const [from, to] = [await table.at("TH"), await table.at("d")];
  const way = [0, 1, 2, 3, 4, 5].map((step) => ({
    x: from.x + ((to.x - from.x) * step) / 5,
    y: from.y + ((to.y - from.y) * step) / 5,
  }));
  await table.touch(way, "touchEnd");
  await expect(table.card("TH")).toHaveAttribute("data-pile", "d");
  await table.button("Undo").tap();
  await expect(table.card("TH")).toHaveAttribute("data-pile", "1");
});
