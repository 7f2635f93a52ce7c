import { BEFORE_A_BLUNDER, BEFORE_A_DEAD_END, TOO_HARD_TO_TELL } from "./support/games";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

/** Records each verdict that the page ever holds, with the pile of the seven of hearts then. */
async function watchVerdicts(table: Table) {
  await table.page.addInitScript(() => {
    const seen = new Set<string>();
    Object.assign(window, { seen });
    new MutationObserver(() => {
      const verdict = document.querySelector("[data-testid=verdict]")?.textContent;
      const pile = document.querySelector<HTMLElement>("[data-card='7H']")?.dataset.pile;
      if (verdict && pile && verdict !== "Thinking…") seen.add(`${verdict}, 7H on ${pile}`);
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  return () => table.page.evaluate<string[]>("[...seen].sort()");
}

async function setLight(table: Table, mode: string) {
  await table.press("Settings");
  await table.choose(mode);
  await table.press("Close");
}

test("ms11982 cannot be won, before and after a move, and blames no move", async ({ table }) => {
  await table.open("#deal=ms11982");
  await expect(table.verdict).toHaveText("This deal cannot be won");
  await expect(table.verdict).toHaveAttribute("data-verdict", "unwinnable");
  await table.play("1a");
  await table.press("Hint");
  await expect(table.status).toHaveText("No move wins from here.");
  await expect(table.verdict).toHaveText("This deal cannot be won");
  await expect(table.button("Rewind")).toBeHidden();
});

test("ms4266168, which needs a take-back, is never called lost", async ({ table }) => {
  const verdicts = await watchVerdicts(table);
  await table.open("#deal=ms4266168");
  await expect(table.verdict).toHaveAttribute("data-verdict", "winnable");
  expect(await verdicts()).toEqual([expect.stringMatching(/^Still winnable/)]);
});

test("a blunder turns the light, and Rewind lands before it as one undo", async ({ table }) => {
  await table.open(BEFORE_A_BLUNDER);
  await expect(table.verdict).toHaveText("Still winnable");
  const winnable = await table.piles();
  await table.play("68");
  await expect(table.verdict).toHaveText("No longer winnable");
  await table.play("ad da");
  const lost = await table.piles();
  await table.reload();

  await table.press("Rewind");
  await expect(table.status).toHaveText("Back to before 7♥ onto 8♣, which lost the game.");
  await expect(table.verdict).toHaveText("Still winnable");
  expect(await table.piles()).toEqual(winnable);
  await expect(table.moves).toHaveText("30");
  expect((await table.saved()).aids).toBe("imported warning rewind");
  for (let redone = 0; redone < 3; redone++) await table.press("Redo");
  expect(await table.piles()).toEqual(lost);
});

test("fifty rapid moves and undos never show a stale verdict", async ({ table }) => {
  const verdicts = await watchVerdicts(table);
  await table.page.addInitScript(() => {
    // A slow device: each reply comes after the player has moved on, unless they wait for it.
    window.Worker = class extends Worker {
      override set onmessage(listener: (event: MessageEvent) => void) {
        this.addEventListener("message", (event) => setTimeout(listener, 60, event));
      }
    };
  });
  await table.open(BEFORE_A_BLUNDER);
  const [blunder, better, target] = await Promise.all(["7H", "7D", "8"].map((at) => table.at(at)));
  for (let round = 0; round < 25; round++) {
    await table.mouseDrag(round % 2 ? better : blunder, target);
    if (round % 5 === 0) await expect(table.verdict).not.toHaveText("Thinking…");
    await table.button("Undo").dispatchEvent("click");
  }
  await expect(table.moves).toHaveText("76");
  expect(await verdicts()).toEqual(["No longer winnable, 7H on 8", "Still winnable, 7H on 6"]);
});

test("on request, the light answers for one position, and only then warns", async ({ table }) => {
  await table.open(BEFORE_A_BLUNDER);
  await setLight(table, "On request");
  await table.press("Can I still win?");
  await expect(table.verdict).toHaveText("Still winnable");
  await table.play("68");
  await expect(table.verdict).toHaveAttribute("data-verdict", "unasked");
  expect((await table.saved()).aids).toBe("imported");
  await table.press("Can I still win?");
  await expect(table.button("Rewind")).toBeVisible();
  expect((await table.saved()).aids).toBe("imported warning");
});

test("with the light off, a hint or a dead end still offers Rewind", async ({ table }) => {
  await table.open(BEFORE_A_BLUNDER);
  await setLight(table, "Never");
  await table.play("68");
  await expect(table.verdict).toBeEmpty();
  await expect(table.button("Rewind")).toBeHidden();
  await table.press("Hint");
  await expect(table.status).toHaveText("No move wins from here. Rewind to where one does.");
  await expect(table.button("Rewind")).toBeVisible();

  await table.follow(`${BEFORE_A_DEAD_END},25`);
  await expect(table.outcome).toContainText(/6 moves · par \d+/);
  await table.press("Rewind");
  await expect(table.outcome).toBeHidden();
});

test("a search that runs out says so, and leaves the game playable", async ({ table }) => {
  await table.open(TOO_HARD_TO_TELL);
  await expect(table.verdict).toHaveText("Could not tell", { timeout: 60_000 });
  await table.press("Hint");
  await expect(table.status).toHaveText("The coach could not find a win from here.");
  await table.play("1a");
});

test("two tabs that both show a warning do not fork their game", async ({ table, newTab }) => {
  await table.open(BEFORE_A_BLUNDER);
  const other = await newTab();
  await other.open();
  await table.play("68");
  for (const tab of [table, other]) await expect(tab.verdict).toHaveText("No longer winnable");
  await other.play("ad");
  await expect(table.moves).toHaveText("28");
  await expect(table.notices).toHaveCount(0);
});
