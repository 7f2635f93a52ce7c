/** docs/coach-method.md has the method. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { TOO_HARD_TO_TELL } from "../tests/support/games";
import type { Table } from "../tests/support/table";
import { expect, test } from "../tests/support/test";
import { FRAME_MS, percent, quantile, sum } from "./figures";

const EXAMPLES = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/examples`;
const NATIVE = `${EXAMPLES}/native`;
const POSITIONS = readPositions(readFileSync("bench/positions.txt", "utf8"));

function readPositions(text: string) {
  const lines = text.trim().split("\n");
  return lines.map((line) => line.split(" "));
}

/** Milliseconds from the end of the next drag until the page holds a verdict, and that verdict. */
function timeNextVerdict(table: Table) {
  return table.verdict.evaluateHandle((lamp: HTMLElement) => {
    const moves = () => document.querySelector("[data-testid=moves]")?.textContent;
    const [before, listening] = [moves(), { capture: true, once: true }];
    let movedAt = 0;
    addEventListener("pointerup", (event) => (movedAt = event.timeStamp), listening);
    const result = new Promise<[number, string]>((resolve) => {
      const observer = new MutationObserver(() => {
        if (moves() === before || lamp.dataset.verdict === "thinking") return;
        observer.disconnect();
        resolve([performance.now() - movedAt, String(lamp.dataset.verdict)]);
      });
      observer.observe(document.body, { subtree: true, attributes: true, characterData: true });
    });
    return { result };
  });
}

/** Drags the last move of a link, from the position before it. */
async function playLastMove(table: Table, link: string) {
  const [, before, last] = /^(.*[=,])(\w+)$/.exec(link) ?? [];
  // Leaving the last game stores it, and the page would offer to resume one with the same cards.
  await table.follow("#deal=1");
  await table.page.evaluate("localStorage.clear()");
  await table.follow(`#${before}`);
  await expect(table.verdict).not.toHaveAttribute("data-verdict", "thinking");
  const timing = await timeNextVerdict(table);
  await table.play(last, table.mouseDrag);
  return timing.evaluate(({ result }) => result);
}

async function timeVerdicts(table: Table, name: string, positions: string[][]) {
  await table.open();
  const results: [number, string][] = [];
  for (const [truth, link] of positions) {
    const [delay, found] = await playLastMove(table, link);
    expect([truth, "unknown"], link).toContain(found);
    results.push([delay, found]);
  }
  const delays = results.map(([delay]) => delay);
  console.log(
    `${positions.length} ${name} positions:`,
    `${percent(delays, (delay) => delay <= 3 * FRAME_MS)} within three frames`,
    `(median ${quantile(delays, 0.5)} ms, 95th percentile ${quantile(delays, 0.95)} ms),`,
    `${percent(results, ([, found]) => found === "unknown")} could not tell`,
  );
}

for (const game of ["bakers", "eight-off", "seahaven", "forecell"]) {
  test(`time to a verdict, ${game}`, async ({ table }) => {
    const made = execFileSync(`${EXAMPLES}/positions`, [game], { encoding: "utf8" });
    await timeVerdicts(table, game, readPositions(made).slice(0, 200));
  });
}

for (const verdict of ["winnable", "unwinnable"]) {
  const positions = POSITIONS.filter(([truth]) => truth === verdict);
  const links = positions.map(([, link]) => link);

  test(`time to a verdict, ${verdict}`, async ({ table }) => {
    await timeVerdicts(table, verdict, positions);
  });

  test(`wasm against native, ${verdict}`, async ({ table }) => {
    await table.open("#deal=1");
    await expect(table.verdict).toHaveText("Still winnable");
    const requests = links.map((link) =>
      JSON.stringify({ id: 1, question: { Verdict: { link } } }),
    );
    // Taking turns lets both meet the same load on a shared machine.
    for (let round = 1; round <= 3; round++) {
      const lines = execFileSync(NATIVE, { input: requests.join("\n"), encoding: "utf8" });
      const native = sum(lines.trim().split("\n").map(parseFloat));
      const wasm = await table.page.workers()[0].evaluate((requests) => {
        const began = performance.now();
        for (const request of requests) {
          const searcher = new wasm_bindgen.Searcher();
          searcher.ask(request);
          while (searcher.isBusy()) searcher.work();
        }
        return performance.now() - began;
      }, requests);
      const times = `${wasm.toFixed(0)} ms against ${native.toFixed(0)} ms`;
      console.log(
        `${verdict}, round ${round}: wasm takes ${(wasm / native).toFixed(2)}x (${times})`,
      );
    }
  });
}

test("shortest wins that the worker proves", async ({ table }) => {
  await table.open("#deal=1");
  await expect(table.verdict).toHaveText("Still winnable");
  const results = await table.page.workers()[0].evaluate(() =>
    Array.from({ length: 200 }, (_, index) => {
      const [searcher, began] = [new wasm_bindgen.Searcher(), performance.now()];
      const question = { Shortest: { link: `deal=${index + 1}` } };
      searcher.ask(JSON.stringify({ id: 1, question }));
      let reply;
      while (searcher.isBusy()) reply = searcher.work();
      return { isProven: String(reply).includes("Shortest"), ms: performance.now() - began };
    }),
  );
  const times = results.map(({ ms }) => ms);
  console.log(
    `deals 1 to 200: ${percent(results, ({ isProven }) => isProven)} proven`,
    `(median ${quantile(times, 0.5)} ms, 95th percentile ${quantile(times, 0.95)} ms)`,
  );
});

test("frames during long searches", async ({ table }) => {
  await table.open("#deal=1");
  await expect(table.verdict).toHaveText("Still winnable");
  const gaps: number[] = [];
  for (let search = 0; search < 5; search++) {
    await table.follow("#deal=1");
    await table.follow(TOO_HARD_TO_TELL);
    const during = await table.verdict.evaluate(async (lamp: HTMLElement) => {
      const frame = () => new Promise(requestAnimationFrame);
      // The frames that draw the new deal are not the search's.
      for (let drawing = 0; drawing < 15; drawing++) await frame();
      const times: number[] = [];
      while (lamp.dataset.verdict === "thinking") times.push(await frame());
      return times.slice(1).map((time, index) => time - times[index]);
    });
    gaps.push(...during);
  }
  expect(gaps.length).toBeGreaterThan(100);
  const dropped = sum(gaps.map((gap) => Math.max(0, Math.round(gap / FRAME_MS) - 1)));
  console.log(`while the worker searched: ${dropped} frames dropped, ${gaps.length} drawn`);
});
