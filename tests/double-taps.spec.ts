import type { Locator } from "@playwright/test";
import { ENDGAME } from "./support/games";
import { slowUnless } from "./support/slow";
import type { Table } from "./support/table";
import { expect, test } from "./support/tables";

const PHONE = { hasTouch: true, viewport: { width: 390, height: 720 } };

test.use(PHONE);

const CONTROLS = "button:enabled:not(.surface *, .repeats, .repeats *), summary, label:not([for])";

/** Counts the presses that get through to the page, and gives the number since it was last asked. */
async function countPresses(table: Table) {
  const count = await table.page.evaluateHandle(() => {
    const count = { presses: 0 };
    const note = (event: Event) => {
      const isOnBoard = !!(event.target as Element).closest("main .surface");
      // A label passes its click on to its input.
      const isEcho = !!(event.target as Element).closest("label")?.querySelector("input");
      if (event.type === (isOnBoard ? "pointerdown" : "click") && !isEcho) count.presses++;
    };
    for (const name of ["pointerdown", "click"]) document.addEventListener(name, note, true);
    document.addEventListener("change", () => count.presses++, true);
    return count;
  });
  return () => count.evaluate((count) => [count.presses, (count.presses = 0)][0]);
}

async function tapTwice(table: Table, control: Locator, by: string) {
  await control.evaluate((element) => {
    element.scrollIntoView({ block: "center" });
  });
  const box = await control.boundingBox();
  if (!box) throw new Error("The control is not shown");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await table.page.clock.runFor(1000);
  for (const clickCount of [1, 2]) {
    if (by === "finger") {
      await table.page.touchscreen.tap(x + clickCount * 3, y);
    } else {
      await table.page.mouse.move(x, y);
      await table.page.mouse.down({ clickCount });
      await table.page.mouse.up({ clickCount });
    }
    await table.page.clock.runFor(150);
  }
}

/** The buttons that lead to each screen. */
const SCREENS = [
  [],
  ["Menu"],
  ["New game"],

  ["Deal #617"],
  ...["Play with friends", "Statistics", "My games", "Share", "Settings"].map((entry) => [
    "Menu",
    entry,
  ]),
];

for (const [index, way] of SCREENS.entries()) {
  const screen = way.at(-1) ?? "the table";
  test(`a double tap presses once: ${screen}${slowUnless(screen === "New game")}`, async ({
    table,
  }) => {
    await table.freezeTime();
    await table.open("#deal=1&moves=1a");
    await expect(table.page.locator(".exercise-region")).toBeAttached();
    const presses = await countPresses(table);
    const controls = table.page
      .locator(way.length ? "dialog" : ".app")
      .locator(CONTROLS)
      .filter({ visible: true });
    const reach = () =>
      table.page.evaluate(async (way) => {
        const tick = () => new Promise((resolve) => void Promise.resolve().then(resolve));
        const press = async (name: string) => {
          const buttons = [...document.querySelectorAll("button")].reverse();
          buttons
            .find((button) => (button.ariaLabel ?? button.innerText).startsWith(name))
            ?.click();
          for (let turn = 0; turn < 20; turn++) await tick();
        };
        await press("Close");
        const followed = new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
        });
        location.hash = "deal=617";
        await followed;
        await tick();
        await press("Start over");
        for (const key of "8a") dispatchEvent(new KeyboardEvent("keydown", { key }));
        for (const name of way) await press(name);
      }, way);

    await reach();
    await expect(controls.nth(2)).toBeVisible();
    for (let at = 0, total = await controls.count(); at < total; at++) {
      const control = controls.nth(at);
      const name = await control.ariaSnapshot();
      const isChosen = await control.locator("[type=radio]:checked, [type=file]").count();
      await presses();
      await tapTwice(table, control, (index + at) % 3 ? "finger" : "mouse");
      expect(await presses(), name).toBe(isChosen ? 0 : 1);
      if (!name.includes("radio") && !name.includes("checkbox")) await reach();
      // A race has taken the table's place.
      if (await table.page.locator(".at-table").isVisible()) break;
    }
  });
}

test("a table's controls press once, and keys and later taps are not held back", async ({
  newPerson,
}) => {
  const ann = await newPerson(PHONE);
  await ann.page.clock.install();
  await ann.open();
  await ann.host("Ann");
  await ann.page.clock.pauseAt(Date.now() + 5000);
  const presses = await countPresses(ann);
  await tapTwice(ann, ann.button("Add bot"), "finger");
  await expect(ann.page.locator(".player")).toHaveCount(2);
  await ann.button("Add bot").press("Enter");
  await ann.page.clock.runFor(300);
  await ann.button("Add bot").tap();
  await expect(ann.page.locator(".player")).toHaveCount(4);
  expect(await presses()).toBe(3);
});

test("Undo repeats as fast as it is tapped", async ({ table }) => {
  await table.freezeTime();
  await table.open("#deal=617&moves=8a,8b,8h,8h");
  for (const by of ["finger", "mouse"]) await tapTwice(table, table.button("Undo"), by);
  await expect(table.moves).toHaveText("8");
});

test("a covered card plays no other, by a double tap or a drag", async ({ table }) => {
  await table.freezeTime();
  await table.open(ENDGAME);
  const [king, queen] = [await table.at("KD"), await table.at("QH")];
  for (const gesture of [
    () => table.taps(king, king),
    async () => table.fingerDrag(king, await table.at("KS")),
  ]) {
    await table.keys("1 Escape");
    await gesture();
    await expect(table.status).toHaveText("K♦ is covered: move the cards on it first.");
  }
  await table.fingerDrag(queen, await table.at("QD"));
  await expect(table.status).toHaveText("Only the part of the run from J♠ fits there.");
  await expect(table.moves).toHaveText("1");
});
