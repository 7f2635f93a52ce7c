/** docs/architecture.md has the method. */
import type { Page } from "@playwright/test";
import { WIN_617 } from "../tests/support/games";
import { addGames } from "../tests/support/records";
import type { Gesture, Table } from "../tests/support/table";
import { expect, test } from "../tests/support/test";
import { quantile } from "./figures";

const MOVES = WIN_617.split(" ").slice(0, 14);
/** Long enough for a card to land. */
const AFTER_CLICK_MS = 450;

test.use({
  contextOptions: { reducedMotion: "no-preference" },
  viewport: { width: 390, height: 844 },
});

/** Two clicks, which add to `costs` all the CPU time that the page's thread spends on them. */
async function timedClicks(page: Page, costs: number[]): Promise<Gesture> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Number(metrics.find(({ name }) => name === "TaskDuration")?.value) * 1000;
  };
  return async (from, to) => {
    const before = await spent();
    for (const { x, y } of [from, to]) {
      await page.mouse.click(x, y);
      await new Promise((resolve) => setTimeout(resolve, AFTER_CLICK_MS));
    }
    costs.push((await spent()) - before);
  };
}

async function playAfresh(table: Table, link: string, moves: string, clicks: Gesture) {
  await table.open("#deal=1");
  await table.page.evaluate("localStorage.clear()");
  await table.follow(link);
  await expect(table.verdict).toHaveText("Still winnable");
  await table.page.waitForFunction(() => document.getAnimations().length === 0);
  await table.play(moves, clicks);
}

function report(what: string, costs: number[], others: number[]) {
  const [median, other] = [costs, others].map((times) => quantile(times, 0.5));
  const ratio = (Number(median) / Number(other)).toFixed(2);
  console.log(`${what}: ${ratio}x (median ${median} ms against ${other} ms)`);
}

// In each test, taking turns lets both sides meet the same load on a shared machine.
test("a move, against moving a plain box", async ({ table, page }) => {
  const [moves, boxes]: number[][] = [[], []];
  const address = "http://127.0.0.1/yardstick";
  await page.route(address, (route) => route.fulfill({ path: "bench/yardstick.html" }));
  for (let round = 0; round < 3; round++) {
    await page.goto(address);
    const moveBox = await timedClicks(page, boxes);
    for (const index of MOVES.keys()) {
      await moveBox({ x: 20 + index * 9, y: 150 }, { x: 300 - index * 9, y: 400 });
    }
    await expect(page.locator("b")).toHaveText(String(MOVES.length));
    await table.open();
    await playAfresh(table, "#deal=617", MOVES.join(" "), await timedClicks(page, moves));
  }
  report("a move against a plain box", moves, boxes);
});

test("a move with 4,096 steps of history, against one with two", async ({ table, page }) => {
  const [short, long]: number[][] = [[], []];
  await table.open();
  for (let round = 0; round < 3; round++) {
    for (const [costs, history] of [
      [short, ""],
      [long, ",ba,ab".repeat(2047)],
    ] as const) {
      const link = `#deal=617&moves=8a,ab${history}`;
      await playAfresh(table, link, "ba 8b 8h 8h 5c 5d 5h c4", await timedClicks(page, costs));
    }
  }
  report("4,096 steps of history against two", long, short);
});

test("opening the statistics of 20,000 games", async ({ table }) => {
  await table.open("#deal=617");
  await addGames(table, 20_000);
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    await table.press("Menu");
    const time = await table.button("Statistics").evaluate(async (button: HTMLElement) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector(".tiles")) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    });
    times.push(time);
    await table.press("Close");
  }
  console.log(`the statistics of 20,000 games open in ${quantile(times, 0.5)} ms`);
});
