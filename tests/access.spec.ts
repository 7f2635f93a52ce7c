import { violations } from "./support/axe";
import { BEFORE_A_BLUNDER, BEFORE_A_DEAD_END, READY_TO_FINISH } from "./support/games";
import { addGames } from "./support/records";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const MENU = [
  "Puzzles",
  "Recent games",
  "Share",
  "Open or paste",
  "Backup",
  "Settings",
  "Keys",
  "Help",
];

/** Shows the board in each of its states and every dialog, and runs `check` on each. */
async function tour(table: Table, check: (view: string) => Promise<void>) {
  const checkDialog = async (view: string) => {
    await expect(table.dialog).toBeVisible();
    await check(view);
    await table.press("Close");
  };
  await table.open("#deal=617");
  await addGames(table, 45);
  await expect(table.button("Learn in two minutes")).toBeVisible();
  await check("a first visit");
  await table.press("Learn in two minutes");
  await check("a lesson");
  await table.follow("#puzzle=100");
  await table.press("Solution");
  await check("a puzzle's solution");
  await table.press("My game");
  await table.keys("85 t");
  await expect(table.hint).toBeVisible();
  await table.keys("5");
  await check("a hint and a held card");
  for (const [name, opener] of [
    ["Choose a deal", table.dealButton],
    ["New game", table.button("New game")],
    ["Menu", table.button("Menu")],
  ] as const) {
    await opener.click();
    await checkDialog(name);
  }
  await table.follow("#deal=617");
  await checkDialog("Resume");
  await table.follow(`${BEFORE_A_BLUNDER},68`);
  for (const name of MENU) {
    await table.openFromMenu(name);
    if (name === "Open or paste") await table.dialog.getByRole("textbox").fill("6c 3a");
    await checkDialog(name);
  }
  for (const [tab, part] of [
    ["Overview", "Median time"],
    ["Daily deals", "Each day"],
    ["History", "Deal #45"],
  ]) {
    await table.openFromMenu("Statistics");
    await table.choose(tab);
    await expect(table.dialog).toContainText(part);
    await checkDialog(tab);
  }
  await table.press("Review");
  await expect(table.dialog).toContainText("which lost the game", { timeout: 60_000 });
  await checkDialog("Review");

  await table.page.evaluate(() => {
    const [key, text] =
      Object.entries<string>(localStorage).find(([, text]) => text.includes("776850")) ?? [];
    const [own, rival] = [String(key).slice(-18, -2), "0123456789abcdef"];
    localStorage.setItem(String(key).replace(own, rival), String(text).replace(own, rival));
    dispatchEvent(new Event("storage"));
  });
  await table.press("Save options");
  await checkDialog("Save options");
  await table.follow(`${BEFORE_A_DEAD_END},25`);
  await table.follow("#deal=none");
  await check("a dead end and a notice");
  await table.follow(READY_TO_FINISH);
  await table.press("Auto finish");
  await check("a win");
}

for (const [colorScheme, width, height] of [
  ["light", 1280, 800],
  ["dark", 390, 844],
] as const) {
  test(`axe finds nothing in the ${colorScheme} theme, ${width} px wide`, async ({ table }) => {
    await table.page.emulateMedia({ colorScheme });
    await table.page.setViewportSize({ width, height });
    await tour(table, async (view) => {
      expect.soft(await violations(table.page), view).toEqual([]);
    });
  });
}

for (const [zoom, width, height] of [
  [200, 640, 400],
  [400, 320, 480],
]) {
  test(`at ${zoom}% zoom nothing scrolls sideways or leaves the screen`, async ({ table }) => {
    await table.page.setViewportSize({ width, height });
    await table.skipPainting();
    await tour(table, async (view) => {
      const outside = await table.page.evaluate(() => {
        const scope = document.querySelector(".dialog-body") ?? document.body;
        const controls = [...scope.querySelectorAll("button, input, textarea, table")];
        return controls
          .filter((control) => {
            const { left, right } = control.getBoundingClientRect();
            return left < -1 || right > scope.getBoundingClientRect().right + 1;
          })
          .map((control) => control.outerHTML.slice(0, 120));
      });
      expect.soft(outside, view).toEqual([]);
    });
  });
}

test("with forced colours, suits, held cards, targets and the focus still differ", async ({
  table,
}) => {
  await table.page.emulateMedia({ forcedColors: "active" });
  await table.open("#deal=617");
  await table.keys("8 ArrowLeft");
  const outlines = ["7D", "8C", "4S", "6S"].map((card) =>
    table.card(card).evaluate((element) => getComputedStyle(element).outlineStyle),
  );
  expect(await Promise.all(outlines)).toEqual(["solid", "dashed", "double", "none"]);
  await expect(table.card("9H")).toHaveCSS("color", "rgb(196, 24, 44)");
});
