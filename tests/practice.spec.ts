import { BEFORE_A_BLUNDER } from "./support/games";
import { puzzles } from "./support/solver";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** For each lesson, what the screen says, and the two taps that follow from it. */
const LESSONS = [
  [
    "Tap A♥, and then the place with the blue outline|AH hh",
    "2♥ is next|2H AH",
    "bring 3♥ home|3H 2H",
  ],
  ["red 9♥ on the black 10♠|9H TS", "8♠ fits on a red nine|8S 9H", "6♠ is free|6S 5S"],
  ["K♠ covers|KS c", "7♥ is in the way|7H a", "Bring 6♥ home|6H 5H", "7♥ home from|7H 6H"],
  ["put J♥ on Q♠|JH QS", "Tap 9♥, and then 10♠|9H TS", "Bring 4♠ home|4S 3S"],
  ["put 8♥ on 9♠|8H 9S", "K♠ in the empty column|KS 5", "Bring 4♠ home|4S 3S"],
  [
    "put 4♥ on a black five|4H 5S",
    "6♥ has a place|6H 7S",
    "the cell for K♠|KS d",
    "9♠ still covers|9S TH",
    "Bring A♥ home|AH hh",
  ],
];

async function tap(table: Table, places: string) {
  const [from, to] = places.split(" ");
  await table.taps(await table.at(from), await table.at(to));
}

const expectStatus = (table: Table, status: string) =>
  expect(table.exercise).toHaveAttribute("data-status", status);

test("a newcomer follows the lessons by touch to an Easy deal @slow", async ({ table }) => {
  await table.open();
  await table.press("Learn in two minutes");
  for (const [index, steps] of LESSONS.entries()) {
    await expect(table.title).toHaveText(`Lesson ${index + 1} of 6`);
    // The first lessons have no cells, and no card may take over a cell's element.
    await expect(table.page.locator("[data-card]:not([data-slot])")).toHaveCount(52);
    if (index === 2) {
      await table.reload();
      await expect(table.title).toHaveText("Lesson 3 of 6");
      await tap(table, "KH a");
      await expect(table.exercise).toContainText("That spends a cell on K♥ for nothing.");
      await expect(table.card("KH")).toHaveAttribute("data-pile", "1");
    }
    for (const [words, places] of steps.map((step) => step.split("|"))) {
      await expect(table.exercise).toContainText(words);
      await tap(table, places);
    }
    await table.press(index < 5 ? "Next lesson" : "Play an Easy deal");
  }
  await expect(table.dealButton).toContainText("Easy");
  await expect(table.button("Learn in two minutes")).toBeHidden();
  await table.openFromMenu("My games");
  await expect(table.dialog).toContainText("Your finished and unfinished games will be here.");
});

test("the offer of lessons goes with the first move, and any can be chosen under Learn", async ({
  table,
}) => {
  await table.open("#deal=617");
  await expect(table.button("Learn in two minutes")).toBeVisible();
  await table.play("8a", table.taps);
  await expect(table.button("Learn in two minutes")).toBeHidden();
  await table.openFromMenu("Help");
  await expect(table.dialog.locator("figure .card.hinted").first()).toBeVisible();
  await table.press("Learn");
  await table.press("4 Moving a run");
  await expect(table.title).toHaveText("Lesson 4 of 6");
  await table.page.goBack();
  await expect(table.card("7D")).toHaveAttribute("data-pile", "a");
});

test("a puzzle is failed, tried again and solved", async ({ table }) => {
  await table.open("#deal=617&moves=8a");
  const [{ puzzle, moves }] = puzzles().filter(
    ({ goal, board }) => goal.startsWith("home:") && /^Freecells:.* -.* -/m.test(board),
  );
  const length = moves.split(" ").length;
  await table.follow(`#puzzle=${puzzle}`);
  await expect(table.exercise).toContainText(`in ${length} moves`);
  await wander(table, length);
  await expect(table.exercise).toContainText("Out of moves");
  await table.press("Try again");
  await table.play(moves, table.taps);
  await expect(table.exercise).toContainText("Solved!");
  await expect(table.page.locator(".solved-sign")).toContainText("1 of 1,000");
  await table.press("Next puzzle");
  const title = await table.title.innerText();
  await table.reload();
  await expect(table.title).toHaveText(title);
  await table.dealButton.click();
  await expect(table.dialog).toContainText("1 of 1,000 solved");
  await table.dialog.getByLabel("Puzzle number").fill("1001");
  await table.press("Open");
  await expect(table.dialog.getByRole("alert")).toContainText("from 1 to 1,000");
  await table.press("Close");
  await table.press("Back to my game");
  await expect(table.moves).toHaveText("1");
  expect(table.page.url()).not.toContain("#");
});

/** Moves the first column's card from cell to cell. */
async function wander(table: Table, moves: number) {
  const piles = await table.piles();
  const [first, second] = ["a", "b", "c", "d"].filter((cell) => !(cell in piles));
  const source = Object.keys(piles)[0];
  await table.keys(`${source}${first}`);
  for (let move = 1; move < moves; move++) {
    await table.keys(move % 2 ? `${first}${second}` : `${second}${first}`);
  }
}

test("a blunder is tried again in the review, and comes back as a puzzle @slow", async ({
  table,
}) => {
  await table.open(BEFORE_A_BLUNDER);
  await table.play("68", table.taps);
  await table.press("Why?");
  await expect(table.dialog).toContainText("which lost the game", { timeout: 60_000 });
  await table.press("Find a better move");
  await table.play("6d", table.taps);
  await expect(table.exercise).toContainText("That loses the game");
  await expect(table.moves).toHaveText("0");
  await table.play("38", table.taps);
  await expectStatus(table, "solved");
  await table.press("Show a better way");
  await expect(table.exercise).toContainText(/Move 1 of \d+/);
  await table.press("Next move");
  await expect(table.exercise).toContainText(/Move 2 of \d+/);
  await table.press("Back to the review");
  await expect(table.dialog.getByRole("slider")).toHaveValue("26");
  await table.press("Close");

  await table.reload();
  await table.openFromMenu("Learn");
  const entry = table.dialog.getByRole("button", { name: "Your mistakes" });
  await expect(entry).toContainText("in 1 position where you lost");
  await entry.click();
  await table.keys("38");
  await expectStatus(table, "solved");
  await table.press("More puzzles");
  await expect(entry).toBeDisabled();
  await table.press("Close");
  await table.press("Back to my game");
  await expect(table.moves).toHaveText("27");
});
