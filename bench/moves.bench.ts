/** docs/architecture.md has the method. */
import { WIN_617 } from "../tests/support/games";
import { addGames } from "../tests/support/records";
import type { Table } from "../tests/support/table";
import { expect, test } from "../tests/support/test";
import { percent, quantile } from "./figures";

interface Cost {
  /** From the release of the button until the page has changed, saved and updated its elements. */
  script: number;
  /** With the browser's own style, layout and paint for the next frame, and no idle wait for it. */
  work: number;
  isInNextFrame: boolean;
}

test.use({ contextOptions: { reducedMotion: "no-preference" } });

async function slowDown(table: Table) {
  const session = await table.page.context().newCDPSession(table.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Times the page's work on the next release of the button, without any idle wait for the frame. */
function timeNextRelease(table: Table) {
  return table.moves.evaluateHandle((moves) => {
    const before = moves.textContent;
    const afterThisTask = () =>
      new Promise<number>((resolve) => {
        const task = () => {
          resolve(performance.now());
        };
        void scheduler.postTask(task, { priority: "user-blocking" });
      });
    const cost = new Promise<Cost>((resolve) => {
      const onRelease = () => {
        const [releasedAt, handled] = [performance.now(), afterThisTask()];
        let script = Infinity;
        // This runs after the board's listener and all the microtasks that follow from it.
        addEventListener("pointerup", () => (script = performance.now() - releasedAt), {
          once: true,
        });
        requestAnimationFrame(() => {
          const [frameAt, hasMoved] = [performance.now(), moves.textContent !== before];
          void Promise.all([handled, afterThisTask()]).then(([handledAt, drawnAt]) => {
            const work = Math.min(handledAt, frameAt) - releasedAt + drawnAt - frameAt;
            resolve({ script, work, isInNextFrame: hasMoved && script <= 1000 / 60 });
          });
        });
      };
      addEventListener("pointerup", onRelease, { capture: true, once: true });
    });
    return { cost };
  });
}

/** Plays by clicks, at a pace that lets each card land, and times each move's second click. */
async function timeMoves(table: Table, moves: string) {
  const costs: Cost[] = [];
  await table.play(moves, async (from, to) => {
    await table.page.mouse.click(from.x, from.y);
    await table.page.mouse.move(to.x, to.y);
    await table.page.mouse.down();
    await table.page.waitForTimeout(150);
    const timing = await timeNextRelease(table);
    await table.page.mouse.up();
    await table.page.waitForTimeout(300);
    costs.push(await timing.evaluate(({ cost }) => cost));
  });
  return costs;
}

test("a whole game with the CPU slowed four times", async ({ table }) => {
  await table.open("#deal=617");
  await expect(table.verdict).toHaveText("Still winnable");
  await slowDown(table);
  const costs = await timeMoves(table, WIN_617);
  console.log(
    `${costs.length} moves: ${percent(costs, (cost) => cost.isInNextFrame)} in the next frame`,
  );
  for (const part of ["script", "work"] as const) {
    const times = costs.map((cost) => cost[part]);
    console.log(
      `${part}: median ${quantile(times, 0.5)} ms, 95th percentile ${quantile(times, 0.95)} ms`,
    );
  }
});

test("a move with 4,096 steps of history, against one with none", async ({ table }) => {
  const moves = "ba 8b 8h 8h 5c 5d 5h c4";
  const costs: Cost[][] = [[], []];
  await table.open();
  await slowDown(table);
  // Taking turns lets both meet the same load on a shared machine.
  for (let round = 0; round < 4; round++) {
    for (const [index, history] of ["", ",ba,ab".repeat(2047)].entries()) {
      await table.follow("#deal=1");
      await table.page.evaluate("localStorage.clear()");
      await table.follow(`#deal=617&moves=8a,ab${history}`);
      await expect(table.verdict).toHaveText("Still winnable");
      costs[index].push(...(await timeMoves(table, moves)));
    }
  }
  for (const part of ["script", "work"] as const) {
    const [none, full] = costs.map((moves) =>
      quantile(
        moves.map((cost) => cost[part]),
        0.5,
      ),
    );
    const ratio = (Number(full) / Number(none)).toFixed(2);
    console.log(`${part} with 4,096 steps: ${ratio}x (median ${full} ms against ${none} ms)`);
  }
});

test("opening the statistics of 20,000 games", async ({ table }) => {
  await table.open("#deal=617");
  await addGames(table, 20_000);
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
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
