import type { Route } from "@playwright/test";
import { expect, test } from "./support/test";

const FAULTS: [string, string, (route: Route) => Promise<void>][] = [
  ["the wasm cannot be fetched", "**/*.wasm", (route) => route.abort()],
  ["the wasm is corrupt", "**/*.wasm", (route) => route.fulfill({ body: "not wasm" })],
];

for (const [fault, pattern, answer] of FAULTS) {
  test(`if ${fault}, the page says so and can reload`, async ({ table, site, pageErrors }) => {
    await table.page.route(pattern, answer);
    await table.page.goto(`${site}#deal=617`);
    await expect(table.page.getByText("The game could not be loaded")).toBeVisible();
    await table.page.unroute(pattern);
    await table.press("Reload");
    await expect(table.title).toHaveText("Deal #617");
    pageErrors.length = 0;
  });
}

test("a third party's failing script does not fail the start", async ({
  table,
  site,
  pageErrors,
}) => {
  const held: Route[] = [];
  await table.page.route("**/page-*.wasm", (route) => void held.push(route));
  await table.page.goto(`${site}#deal=617`, { waitUntil: "domcontentloaded" });
  await table.page.evaluate(() => {
    reportError(new Error("tracker is not defined"));
  });
  await expect(table.page.locator("html")).not.toHaveAttribute("data-state");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(table.title).toHaveText("Deal #617");
  pageErrors.length = 0;
});

test("a browser without WebAssembly is told so", async ({ table, site }) => {
  await table.page.addInitScript("delete window.WebAssembly");
  await table.page.goto(site);
  await expect(table.page.getByText("This game needs WebAssembly")).toBeVisible();
  await expect(table.page.getByText("Check your connection")).toBeHidden();
});

test("a panic shows a message, and reloading resumes the game", async ({ table, pageErrors }) => {
  await table.open("#deal=617&moves=8a");
  await table.page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no randomness");
    };
  });
  await table.dealButton.click();
  await table.dealAtRandom();
  await table.press("Keep for later");
  await expect(table.page.getByText("The game has stopped on an error")).toBeVisible();
  await table.press("Reload");
  await expect(table.card("7D")).toHaveAttribute("data-pile", "a");
  pageErrors.length = 0;
});
