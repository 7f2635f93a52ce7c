import type { Route } from "@playwright/test";
import { SORTED_DEAL, TOO_HARD_TO_TELL } from "./support/games";
import { slowUnless } from "./support/slow";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

async function openWithWorker(table: Table) {
  await table.open("#deal=617");
  await expect(table.verdict).toHaveText("Still winnable");
  return table.page.workers()[0];
}

async function expectRecovery(table: Table) {
  await table.press("Coach unavailable");
  await expect(table.verdict).toHaveText("Still winnable");
}

test("the board is playable before the coach has loaded", async ({ table }) => {
  const held = new Promise<Route>((hold) => void table.page.route("**/coach-*.js", hold));
  await table.open("#deal=617");
  await table.play("8a");
  await expect(table.verdict).toHaveText("Thinking…");
  await (await held).continue();
  await expect(table.verdict).toHaveText("Still winnable");
});

const FAULTS: [string, string, (route: Route) => Promise<void>][] = [
  ["script is missing", "**/coach-*.js", (route) => route.fulfill({ status: 404 })],
  ["wasm cannot be fetched", "**/coach-*.wasm", (route) => route.abort()],
];

for (const [fault, pattern, answer] of FAULTS) {
  test(`if the coach's ${fault}, it says so and the game plays on${slowUnless(pattern.endsWith(".wasm"))}`, async ({
    table,
    context,
  }) => {
    await context.route(pattern, answer);
    await table.open("#deal=617");
    await expect(table.verdict).toHaveAttribute("data-verdict", "unavailable");
    await table.play("8a");
    await table.press("Hint");
    await expect(table.status).toHaveText("The coach is unavailable.");
    await table.openRules();
    await table.choose("Hard");
    await table.dealAtRandom();
    await table.press("Keep for later");
    await expect(table.status).toHaveText("The coach is unavailable, so this is any deal.");
    await context.unroute(pattern);
    await table.follow("#deal=1");
    await expectRecovery(table);
  });
}

test("a worker that crashes is reported, and can be started again", async ({ table }) => {
  const worker = await openWithWorker(table);
  await worker.evaluate(() => {
    addEventListener("message", () => {
      throw new WebAssembly.RuntimeError("unreachable");
    });
  });
  await table.play("1a");
  await expectRecovery(table);
});

test("the longest searches fit the worker's memory, which ends at 128 MB @slow", async ({
  table,
}) => {
  const worker = await openWithWorker(table);
  for (const link of [TOO_HARD_TO_TELL, "#deal=ms16700&cells=2"]) {
    await table.follow(link);
    await expect(table.verdict).toHaveText("The coach cannot tell", { timeout: 60_000 });
  }
  await table.follow(SORTED_DEAL);
  await expect(table.verdict).toHaveText("This board cannot be won", { timeout: 60_000 });
  const outgrow = worker.evaluate(async () => {
    const { memory } = await wasm_bindgen();
    memory.grow(Math.ceil((128_000_001 - memory.buffer.byteLength) / 65_536));
  });
  await expect(outgrow).rejects.toThrow("Maximum memory size exceeded");
});
