import { BEFORE_A_BLUNDER, ENDGAME, READY_TO_FINISH, WIN_617 } from "./support/games";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const CARD = /\w+ of (?:clubs|diamonds|hearts|spades)/g;

/** The accessible name of the focused element. */
async function spokenFocus(table: Table) {
  return /"(.*)"/.exec(await table.focused.ariaSnapshot())?.[1] ?? "";
}

async function pressUntil(table: Table, key: string, wanted: string | RegExp) {
  for (let presses = 0; presses < 20; presses++) {
    if (new RegExp(wanted).test(await spokenFocus(table))) return;
    await table.keys(key);
  }
  throw new Error(`${key} never reaches ${String(wanted)}`);
}

/** Goes to a card by the arrows, knowing only what the accessibility tree says of it. */
async function goTo(table: Table, card: string) {
  const name = await table.page.getByRole("button", { name: `${card},` }).ariaSnapshot();
  const pile = String(/, (column \d|free cell \w|\w+ foundation)/.exec(name)?.[1]);
  await table.keys(pile.startsWith("column") ? "PageDown" : "PageUp");
  await pressUntil(table, "ArrowRight", pile);
  await pressUntil(table, "ArrowUp", card);
}

test("a deal is won with the arrows and Enter, by what is spoken alone @slow", async ({
  table,
}) => {
  await table.skipPainting();
  await table.open("#deal=617");
  await table.keys("Tab");
  await pressUntil(table, "Tab", "column 1");
  while (!(await table.page.getByRole("alert").getByText("You won!").first().isVisible())) {
    await table.keys("t");
    await expect(table.status).toContainText(":");
    const [hint] = (await table.status.ariaSnapshot())
      .replace("status:", "")
      .split(/: (?:unc|dig|emp|hel|fre|win|giv|bri)/);
    const [card, base] = hint.match(CARD) ?? [];
    await goTo(table, String(card));
    await table.keys("Enter");
    await expect(table.news).toContainText(`Holding ${String(card)}`);
    if (base) await goTo(table, base);
    else {
      const place = /home|free cell|column/.exec(hint)?.[0].replace("home", "foundation");
      await table.keys(place === "column" ? "PageDown" : "PageUp");
      const wanted = place === "column" ? "empty" : String(place);
      await pressUntil(table, "ArrowRight", `${wanted}.*can take the held cards`);
    }
    await table.keys("Space");
    await expect(table.news).toHaveText(new RegExp(`^${String(card)}.* (to|home)`, "i"));
  }
  await expect(table.outcome).toBeFocused();
});

test("notation works with Caps Lock on, and chords with Control or Command", async ({ table }) => {
  await table.open("#deal=617");
  await table.keys("8A 8B 8H Meta+z Control+z Control+Shift+Z");
  await expect(table.moves).toHaveText("6");
  await expect(table.card("KS")).toHaveAttribute("data-pile", "b");
  await expect(table.card("AS")).toHaveAttribute("data-pile", "8");
});

test("the digits of a French keyboard work without Shift", async ({ table }) => {
  await table.open("#deal=617");
  await table.page.locator("body").dispatchEvent("keydown", { key: "_", code: "Digit8" });
  await table.keys("a");
  await expect(table.card("7D")).toHaveAttribute("data-pile", "a");
});

test("a deal is won by click events that have no coordinates @slow", async ({ table }) => {
  const click = (name: string) =>
    table.page
      .getByRole("button", { name: new RegExp(name) })
      .last()
      .dispatchEvent("click");
  const pile = (letter: string) =>
    /\d/.test(letter) ? `column ${letter}` : `free cell ${letter.toUpperCase()}`;
  await table.open("#deal=617");
  for (const [from, to] of WIN_617.split(" ")) {
    const piles = await table.piles();
    const source = piles[from] ?? [];
    const isOntoCard = /\d/.test(to) && to in piles;
    await table.card(source[isOntoCard ? 0 : source.length - 1]).dispatchEvent("click");
    await click(to === "h" ? "foundation" : `${pile(to)}, (on top|empty)`);
  }
  await expect(table.outcome).toContainText("93 moves");
});

test("a screen reader's press on a covered card is for that card", async ({ table }) => {
  await table.open(ENDGAME);
  await table.card("JS").evaluate((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const press = {
      bubbles: true,
      isPrimary: true,
      clientX: x + width / 2,
      clientY: y + height / 2,
    };
    for (const type of ["pointerdown", "pointerup", "click"]) {
      card.dispatchEvent(new PointerEvent(type, press));
    }
  });
  await expect(table.news).toContainText("Holding jack of spades with 1 card on it");
});

test("the browser's own tree has the cards pile by pile", async ({ table }) => {
  await table.open("#deal=617&moves=8a,8b,8h");
  const session = await table.page.context().newCDPSession(table.page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const board = nodes.find((node) => node.role?.value === "application");
  const names = board?.childIds?.map(
    (id) => nodes.find((node) => node.nodeId === id)?.name?.value as string,
  );
  expect(names?.slice(3, 7)).toEqual([
    "spades foundation, 1 card",
    "ace of spades, spades foundation",
    "free cell A, 1 card",
    "seven of diamonds, free cell A",
  ]);
  expect(names?.slice(-2)).toEqual([
    "six of clubs, column 8, under 1 card",
    "ace of hearts, column 8, on top",
  ]);
});

test("moves, refusals, read-outs and changes of verdict are spoken", async ({ table }) => {
  await table.open(BEFORE_A_BLUNDER);
  for (const [keys, words] of [
    ["68", "Seven of hearts to column 8. Uncovers queen of hearts in column 6."],
    ["r8", "Column 8, from the top: seven of hearts, eight of clubs."],
    ["rc", /^Free cell A: queen of spades\. .* Free cell D, empty/],
    ["rh", /^Clubs foundation, empty/],
    ["w10c", "Ten of clubs, column 3, under 2 cards."],
    ["v", "No longer winnable"],
  ] as const) {
    if (keys === "v") await expect(table.status).toHaveText("This game can no longer be won.");
    await table.keys(keys);
    await expect(table.news).toHaveText(words);
  }
  await table.keys("1a");
  await expect(table.status).toMatchAriaSnapshot(`
    - status:
      - text: That free cell already holds
      - img "queen of spades"`);
});

test("single keys can be switched off, and never act under a dialog", async ({ table }) => {
  await table.open("#deal=617");
  await table.keys("?");
  await expect(table.dialog).toHaveAccessibleName("Keys");
  await table.keys("8a Escape");
  await table.openFromMenu("Settings");
  await table.page.getByLabel("Single-key shortcuts").uncheck();
  await table.press("Close");
  await table.keys("8a ? n End Enter PageUp Home Enter");
  await expect(table.moves).toHaveText("1");
  await expect(table.card("7D")).toBeFocused();
});

test("the focus outlives every button, dialog and card that had it", async ({ table }) => {
  const activate = async (name: string) => {
    await table.button(name).focus();
    await table.keys("Enter");
  };
  const cursor = table.page.locator(".surface :focus-visible");
  await table.open(BEFORE_A_BLUNDER);
  await table.keys("68");
  await activate("Rewind");
  await expect(cursor).toHaveCount(1);
  await activate("Redo");
  await expect(cursor).toHaveCount(1);
  await table.keys("x");
  await expect(table.news).toHaveText("Rewound to before move 27.");
  await table.keys("t");
  await activate("Play it out");
  await expect(table.button("Pause")).toBeFocused();
  await activate("Stop");
  await table.keys("n Enter");
  await expect(table.moves).toHaveText("0");
  await expect(cursor).toHaveCount(1);
  await table.page.setViewportSize({ width: 390, height: 844 });
  await expect(table.page.locator(".card use[transform$='scale(3.3)']")).toHaveCount(40);
  await expect(cursor).toHaveCount(1);

  await activate("Menu");
  await table.keys("Tab Tab Tab Tab Enter");
  await expect(table.dialog).toHaveAccessibleName("Statistics");
  await table.keys("Escape");
  await expect(table.button("Menu")).toBeFocused();
  await table.follow(READY_TO_FINISH);
  await activate("Auto finish");
  await expect(table.outcome).toBeFocused();
  await activate("Next deal");
  await expect(cursor).toHaveCount(1);
});
