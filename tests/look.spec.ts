import {
  BEFORE_A_BLUNDER,
  BEFORE_A_DEAD_END,
  ENDGAME,
  LONGEST_COLUMN,
  READY_TO_FINISH,
} from "./support/games";
import { slowUnless } from "./support/slow";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1000, 500],
  [1440, 900],
  [3840, 2160],
];

for (const [width, height] of SCREENS) {
  test(`at ${width}×${height} every card of the longest column shows${slowUnless([320, 844, 1440].includes(width))}`, async ({
    table,
  }) => {
    await table.page.setViewportSize({ width, height });
    await table.open(LONGEST_COLUMN);
    const surface = () => table.page.locator("main .surface").boundingBox();
    const first = await surface();
    const hidden = await table.page.locator("[data-card]").evaluateAll((cards) =>
      cards.flatMap((card) => {
        const { left, right, top, bottom, width } = card.getBoundingClientRect();
        // Just within its round corners.
        const inset = Math.max(3, width * 0.03);
        const shows = [
          [left + inset, top + inset + 1],
          [right - inset, top + inset + 1],
        ].every(([x, y]) => document.elementFromPoint(x, y) === card);
        const endsOnBoard = document.elementFromPoint(left + 3, bottom - 1)?.closest(".board");
        return shows && endsOnBoard ? [] : [card.dataset.card];
      }),
    );
    expect(hidden).toEqual([]);
    for (const name of ["New game", "Restart", "Undo", "Redo", "Send home", "Hint"]) {
      await expect(table.button(name)).toBeInViewport({ ratio: 0.99 });
    }
    await table.keys("t 1 1");
    await table.follow("#deal=0");
    await expect(table.notices).toBeVisible();
    expect(await surface()).toEqual(first);
    await table.follow(`${BEFORE_A_BLUNDER},68`);
    for (const name of ["Rewind", "Why?", "New deal"]) {
      await expect(table.button(name)).toBeInViewport({ ratio: 0.99 });
    }

    await table.follow(`${BEFORE_A_DEAD_END},25`);
    await expect(table.outcome).toBeInViewport({ ratio: 0.99 });
    expect(await surface()).toEqual(first);

    await table.follow(READY_TO_FINISH);
    await table.press("Auto finish");
    for (const name of ["Next deal", "Retry", "Challenge", "Review"]) {
      await expect(table.outcome.getByRole("button", { name })).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("a phone reaches the other dialogs through its menu @slow", async ({ table }) => {
  await table.page.setViewportSize({ width: 320, height: 568 });
  await table.open();
  for (const [index, name] of ["My games", "Settings", "Help"].entries()) {
    await table.openFromMenu(name);
    // Two clicks in one place would be a double click.
    await table.page.mouse.click(2 + 50 * index, 2);
    await expect(table.dialog).toBeHidden();
  }
});

test("a dialog takes the keys, and gives the focus back", async ({ table }) => {
  await table.open();
  await table.press("Menu");
  await table.page.waitForTimeout(450);
  await table.button("Help").dblclick();
  const lastQuestion = table.dialog.getByText("Where is my game kept?");
  await lastQuestion.waitFor();
  await expect(lastQuestion).not.toBeInViewport();
  await table.page.keyboard.press("End");
  await expect(lastQuestion).toBeInViewport();
  await table.press("Close");
  await expect(table.button("Menu")).toBeFocused();
});

test("the theme follows the device until one is chosen", async ({ table }) => {
  const felt = () => table.page.evaluate(() => getComputedStyle(document.body).backgroundImage);
  await table.open();
  const light = await felt();
  await table.page.emulateMedia({ colorScheme: "dark" });
  expect(await felt()).not.toBe(light);
  await table.openFromMenu("Settings");
  await table.page.getByRole("radio", { name: "Light" }).check();
  await table.reload();
  expect(await felt()).toBe(light);
});

test("a table and large print are kept @slow", async ({ table }) => {
  const look = () =>
    table
      .card("TH")
      .evaluate((ten) => [getComputedStyle(document.body).backgroundImage, ten.innerHTML]);
  await table.open("#deal=1");
  const [felt, face] = await look();
  await table.setSwitch("Large-print cards");
  await table.openFromMenu("Settings");
  await table.choose("Wood");
  await table.reload();
  const chosen = await look();
  expect([chosen[0] === felt, chosen[1] === face]).toEqual([false, false]);
});

test("a hint slides a copy of its run, or with reduced motion draws one arrow", async ({
  table,
}) => {
  const [arrow, copies] = ["main .arrow", "main .hint-copy .card"].map((it) =>
    table.page.locator(it),
  );
  await table.open("#deal=617");
  await table.keys("t");
  await expect(arrow).toBeVisible();
  await expect(copies).toBeHidden();
  await table.page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(arrow).toBeHidden();
  const target = await table.at("8C");
  await expect
    .poll(() => copies.boundingBox().then((box) => box && box.x + box.width / 2))
    .toBe(target.x);
  await expect(table.page.locator("[data-card]")).toHaveCount(52);
});

test("play has eight controls, a first visit one more, and the menu eight entries", async ({
  table,
}) => {
  const controls = table.page.locator("button").filter({ visible: true });
  await table.open("#deal=617");
  await expect(table.verdict).toHaveText("Still winnable");
  await expect(controls).toHaveCount(9);
  await table.play("8a");
  for (const width of [1280, 390]) {
    await table.page.setViewportSize({ width, height: 800 });
    await expect(controls).toHaveCount(8);
  }
  await table.press("Menu");
  await expect(table.dialog.locator(".menu button")).toHaveCount(8);
});

test("every new game is dealt with motion, and its cards can be played at once @slow", async ({
  table,
}) => {
  await table.page.emulateMedia({ reducedMotion: "no-preference" });
  await table.page.addInitScript(() => {
    let dealt = 0;
    addEventListener("animationend", ({ animationName }) => {
      if (animationName === "deal") document.title = String(++dealt);
    });
  });
  await table.open();
  await expect(table.page).toHaveTitle("52");
  await table.press("New game");
  await expect(table.page).toHaveTitle("104");
  await table.follow("#deal=617");
  await table.play("8a");
});

/** Where each card is drawn, and the order in which it is stacked within its pile. */
async function settledView(table: Table) {
  await table.page.waitForFunction(() => document.getAnimations().length === 0);
  return table.page.locator("[data-card]").evaluateAll((cards) => {
    const layer = (card: Element) => Number(getComputedStyle(card).zIndex);
    const pileOf = ({ dataset }: HTMLElement | SVGElement) =>
      dataset.pile === "h" ? `h${String(dataset.card)[1]}` : dataset.pile;
    return cards.map((card) => {
      const { x, y } = card.getBoundingClientRect();
      const under = cards.filter((other) => pileOf(other) === pileOf(card));
      return { x, y, above: under.filter((other) => layer(other) < layer(card)).length };
    });
  });
}

test("any input in mid-animation leaves the view equal to the saved game @slow", async ({
  table,
}) => {
  await table.page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open(ENDGAME);
  const places = await Promise.all("1 2 3 5 6 8 a c hs hd".split(" ").map((at) => table.at(at)));
  const tools = ["Send home", "Undo", "Undo", "Redo"];
  let state = 617;
  const pick = <T>(from: T[]) => from[(state = (state * 48271) % 2147483647) % from.length];
  for (let round = 0; round < 60; round++) {
    await pick([table.clicks, table.mouseDrag])(pick(places), pick(places));
    await table.page.locator(".toolbar").getByText(pick(tools)).dispatchEvent("click");
  }
  await table.page.keyboard.press("Escape");
  expect(Number(await table.moves.innerText())).toBeGreaterThan(30);
  const played = await settledView(table);
  await table.reload();
  expect(await settledView(table)).toEqual(played);
});

test("a win is animated, unless the player asks for reduced motion @slow", async ({ table }) => {
  const moving = () => table.card("KS").evaluate((king) => king.getAnimations()[0]?.playState);
  await table.open(READY_TO_FINISH);
  await table.press("Auto finish");
  expect(await moving()).toBe("finished");
  await table.press("Undo");

  await table.page.emulateMedia({ reducedMotion: "no-preference" });
  const started = table.card("KS").evaluate(
    (king) =>
      new Promise((resolve) => {
        king.addEventListener("animationend", (event) => {
          resolve((event as AnimationEvent).elapsedTime);
        });
      }),
  );
  await table.press("Redo");
  expect(await started).toBeGreaterThan(0.5);
});
