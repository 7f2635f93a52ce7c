import { gzipSync } from "node:zlib";
import type { Route } from "@playwright/test";
import { type Device, expect, test } from "./support/accounts";
import { LANGUAGES } from "./support/languages";
import { builtFiles } from "./support/site";

const BUDGET_BYTES = 215_000;
const LATER =
  /\/(coach|dialogs|online|shared)-[\w-]+\.(js|wasm)$|\/words-.*-later-|\/(server\.json|service-worker\.js)$/;
// The browser fetches these by itself, and not always.
const ICON_AND_MANIFEST = /^favicon-|\.webmanifest$/;
const CHUNKS = { dialogs: "**/dialogs-*.wasm", online: "**/online-*.wasm" };

/** Makes a move with all that may load later held back, and gives the gzipped bytes of the rest. */
async function bytesForFirstMove(device: Device) {
  const fetched = new Set<string>();
  await device.page.context().route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    if (LATER.test(path)) return;
    fetched.add(path.slice(1) || "index.html");
    return route.continue();
  });
  await device.reload();
  await device.play("8a");
  const files = [...builtFiles()].filter(
    ([name]) => fetched.has(name) || ICON_AND_MANIFEST.test(name),
  );
  expect(files.map(([name]) => name)).toEqual(expect.arrayContaining([...fetched]));
  return files.reduce((sum, [, body]) => sum + gzipSync(body, { level: 9 }).length, 0);
}

for (const player of ["newcomer", "signed-in player"]) {
  test(`a ${player} downloads at most ${BUDGET_BYTES} bytes before the first move`, async ({
    newDevice,
  }) => {
    const device = await newDevice("#deal=617");
    if (player !== "newcomer") await device.create("ann");
    const bytes = await bytesForFirstMove(device);
    console.log(`${player}: ${bytes} bytes gzipped before the first move`);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}

for (const tag of LANGUAGES) {
  test(`so does a player in ${tag}`, async ({ newDevice }) => {
    const bytes = await bytesForFirstMove(await newDevice("#deal=617", { locale: tag }));
    console.log(`${tag}: ${bytes} bytes gzipped before the first move`);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}

const FAULTS: [string, (route: Route) => Promise<void>][] = [
  ["cannot be fetched", (route) => route.abort()],
  ["is a page of HTML", (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" })],
];

for (const [fault, answer] of FAULTS) {
  test(`if a chunk ${fault}, its dialog says so and play goes on`, async ({ table }) => {
    for (const pattern of Object.values(CHUNKS)) await table.page.route(pattern, answer);
    await table.open("#deal=617");
    for (const [dialog, pattern, move, contents] of [
      ["Menu", CHUNKS.dialogs, "8a", /Recent games/],
      ["Play with friends", CHUNKS.online, "8b", /Race the computer/],
    ] as const) {
      await table.play(move);
      await table.press(dialog);
      await expect(table.dialog.getByRole("alert")).toContainText("could not be loaded");
      await table.page.unroute(pattern);
      await table.dialog.getByRole("button", { name: "Try again" }).click();
      await expect(table.dialog).toContainText(contents);
      await table.press("Close");
    }
    await table.openFromMenu("Statistics");
    await expect(table.dialog).toContainText(/Played1/);
  });
}

test("a signed-in player plays on without the online chunk, and can try again", async ({
  newDevice,
}) => {
  const device = await newDevice("#deal=617");
  await device.create("ann");
  await device.page.route(CHUNKS.online, (route) => route.abort());
  await device.reload();
  await device.play("8a");
  await expect(device.notices).toContainText("could not be loaded");
  await device.page.unroute(CHUNKS.online);
  await device.press("Try again");
  await device.expectSync("account");
  await expect(device.notices).toHaveCount(0);
  expect((await device.checkpoint()).total).toBe(1);
});

test("tables.html forwards its link, and leaves no step in the history", async ({
  table,
  site,
}) => {
  await table.open("tables.html#deal=617");
  await expect(table.title).toHaveText("Deal #617");
  await expect(table.page).toHaveURL(site);
  await table.page.goBack();
  await expect(table.page).toHaveURL("about:blank");
});

test("a proxy's 502 is not taken for a site without a server", async ({ newPerson }) => {
  const ann = await newPerson();
  await ann.page.route("**/server.json", (route) => route.fulfill({ status: 502, body: "Bad" }));
  await ann.open();
  await ann.press("Play with friends");
  await expect(ann.dialog).toContainText("needs a connection");
  await ann.press("Close");
  await ann.page.unroute("**/server.json");
  await ann.press("Play with friends");
  await expect(ann.button("Start table")).toBeVisible();
});
