import { expect, test } from "./support/test";

test("a four-colour deck has two warm suits and two cool ones", async ({ table }) => {
  await table.open("#deal=617");
  await table.setSwitch("Four-colour deck");
  const inks = await Promise.all(
    ["AH", "AD", "AC", "AS"].map((ace) =>
      table.card(ace).evaluate((card) => getComputedStyle(card).color),
    ),
  );
  const isWarm = (ink: string) => {
    const [red, , blue] = ink.match(/\d+/g) ?? [];
    return Number(red) > Number(blue);
  };
  expect(new Set(inks).size).toBe(4);
  expect(inks.map(isWarm)).toEqual([true, true, false, false]);
});

test("the left-handed layout has the foundations on the left, and plays", async ({ table }) => {
  await table.open("#deal=617");
  await table.setSwitch("Left-handed layout");
  expect((await table.at("hs")).x).toBeLessThan((await table.at("a")).x);
  await table.play("8a 8b 8h", table.mouseDrag);
});

test("one tap moves a card, a double tap only one, and dragging still aims", async ({ table }) => {
  await table.freezeTime();
  await table.open("#deal=617");
  await table.setSwitch("One-tap moves");
  const { x, y } = await table.at("7D");
  await table.page.mouse.dblclick(x, y);
  await expect(table.card("7D")).toHaveAttribute("data-pile", "5");
  await expect(table.moves).toHaveText("1");
  await table.play("8d", table.mouseDrag);
  await table.page.clock.runFor(300);
  await table.click("AS");
  await expect(table.card("AS")).toHaveAttribute("data-pile", "h");
});

test("the marker is on the next card of each suit @slow", async ({ table }) => {
  const marked = () =>
    table.page
      .locator("[data-card]")
      .evaluateAll((cards) =>
        cards
          .filter((card) => getComputedStyle(card, "::after").content !== "none")
          .map((card) => card.dataset.card),
      );
  await table.open("#deal=617&moves=8a,8b,8h");
  expect(await marked()).toEqual([]);
  await table.setSwitch("Mark the next cards");
  expect(await marked()).toEqual(["AC", "AD", "AH", "2S"]);
});

test("the speed of animation is the player's to set @slow", async ({ table }) => {
  await table.page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open("#deal=617");
  // The first move ends the deal's own motion.
  await table.keys("1a");
  await table.openFromMenu("Settings");
  for (const [speed, time] of [
    ["Slow", /^0.46s/],
    ["Fast", /^0.115s/],
    ["Off", /^0s/],
  ] as const) {
    await table.dialog.getByRole("group", { name: "Animation" }).getByLabel(speed).check();
    await expect(table.card("7D")).toHaveCSS("transition-duration", time);
  }
});

test("sounds are off until asked for, and differ with the move @slow", async ({ table }) => {
  const pitches: number[] = [];
  await table.page.exposeFunction("hear", (pitch: number) => pitches.push(pitch));
  await table.page.addInitScript(`OscillatorNode = class extends OscillatorNode {
    start(time) { hear(this.frequency.value); super.start(time); }
  }`);
  await table.open("#deal=617");
  await table.keys("8a");
  await table.setSwitch("Sounds");
  await table.keys("8b 8h 1a");
  await expect.poll(() => pitches).toEqual([262, 523, 784, 196, 165]);
});
