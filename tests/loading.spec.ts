import { gzipSync } from "node:zlib";
import type { Route } from "@playwright/test";
import { expect, test } from "./support/accounts";
import { BEFORE_A_DEAD_END, WIN_617 } from "./support/games";
import { LANGUAGES, wordsOf } from "./support/languages";
import { storedGame } from "./support/protocols";
import { NEXT_BUILD, builtFiles, nextBuild } from "./support/site";
import { slowUnless } from "./support/slow";
import { win } from "./support/solver";
import type { Table } from "./support/table";
import { testWithHost } from "./support/test";

const MAX_BYTES_TO_CARDS = 270_000;
const MAX_BYTES_TO_WHOLE_GAME = 550_000;

const COACH = /\/coach-[^/]+$/;
const DIALOGS = /\/dialogs-[^/]+$/;
const ONLINE = /\/online-[^/]+$/;
const CHUNKS = /\/(dialogs|online|shared)-[^/]+$/;
// The browser fetches these by itself, and not always.
const ICON_AND_MANIFEST = /^favicon-|\.webmanifest$/;

/** Gives a list that grows by the address of each request, the workers' too. */
function recordRequests(table: Table) {
  const urls: string[] = [];
  table.page.context().on("request", (request) => urls.push(request.url()));
  return urls;
}

function gzippedSize(urls: string[]) {
  const names = urls.map((url) => new URL(url).pathname.split("/").pop() || "index.html");
  const files = [...builtFiles()].filter(
    ([name]) => names.includes(name) || ICON_AND_MANIFEST.test(name),
  );
  expect(files.map(([name]) => name)).toEqual(expect.arrayContaining(names));
  return files.reduce((sum, [, body]) => sum + gzipSync(body, { level: 9 }).length, 0);
}

async function blockCoachAndChunks(table: Table) {
  for (const files of [COACH, CHUNKS]) {
    await table.page.context().route(files, (route) => route.abort());
  }
  // The second file of words belongs to the chunks.
  let isFirst = true;
  await table.page.context().route("**/words-*", (route) => {
    const answer = isFirst ? route.continue() : route.abort();
    isFirst = false;
    return answer;
  });
}

async function expectFailureIn(table: Table, dialog: string) {
  await table.openFromMenu(dialog);
  await expect(table.dialog.getByRole("alert")).toContainText("could not be loaded");
}

async function tryAgain(table: Table, contents: string) {
  await table.dialog.getByRole("button", { name: "Try again" }).click();
  await expect(table.dialog).toContainText(contents);
  await table.press("Close");
}

for (const tag of LANGUAGES) {
  test.describe(() => {
    test.use({ locale: tag });

    test(`the cards, and then a whole game, come within their sizes in ${tag}${slowUnless(tag === "en")}`, async ({
      table,
    }) => {
      const words = wordsOf(tag);
      const requests = recordRequests(table);
      const isLater = (url: string) => COACH.test(url) || CHUNKS.test(url);
      // The dialogs, with their words and what they share, never come. So nothing here waits for them.
      const followsCoach = (url: string) => {
        const coach = requests.findIndex((each) => /\/coach-\w+\.wasm$/.test(each));
        return coach >= 0 && requests.indexOf(url) > coach;
      };
      let release = () => undefined as unknown;
      const released = new Promise<void>((resolve) => (release = resolve));
      await table.page.context().route(
        ({ href }) => isLater(href) || followsCoach(href),
        async (route) => {
          await released;
          if (!followsCoach(route.request().url())) await route.continue();
        },
      );
      await table.open("#deal=617");
      await table.play("8a");
      const toCards = gzippedSize(requests.filter((url) => !isLater(url)));

      release();
      await expect(table.verdict).toHaveAttribute("data-verdict", "winnable");
      await table.press(words("hint"));
      await expect(table.hint).toHaveAttribute("data-move");
      await table.press(words("menu"));
      await expect(table.dialog.getByRole("button", { name: words("settings") })).toBeVisible();
      const toWholeGame = gzippedSize(requests.filter((url) => !followsCoach(url)));

      console.log(
        `${tag}: ${toCards} bytes to the cards, ${toWholeGame} to the light, a hint and the menu`,
      );
      expect.soft(toCards).toBeLessThanOrEqual(MAX_BYTES_TO_CARDS);
      expect.soft(toWholeGame).toBeLessThanOrEqual(MAX_BYTES_TO_WHOLE_GAME);
    });
  });
}

test("the coach comes before the dialogs, and tables and accounts only when opened", async ({
  newPerson,
}) => {
  for (const dialog of ["Play with friends", "Account"]) {
    const visitor = await newPerson();
    const requests = recordRequests(visitor);
    const first = (file: RegExp) => requests.findIndex((url) => file.test(url));
    await visitor.open("#deal=617");
    await expect(visitor.verdict).toHaveText("Still winnable");
    await visitor.openFromMenu("Settings");
    await expect(visitor.dialog).toContainText("Show the clock");
    await visitor.press("Close");
    expect.soft(first(/coach-.*wasm$/), "the coach").toBeLessThan(first(DIALOGS));
    expect(first(ONLINE), "the online chunk").toBe(-1);
    await visitor.openFromMenu(dialog);
    await expect(visitor.dialog.getByRole("textbox").first()).toBeVisible();
  }
});

test.describe("with neither the coach nor any chunk", () => {
  test.beforeEach(({ table }) => blockCoachAndChunks(table));

  test("a win is announced", async ({ table }) => {
    await table.skipPainting();
    await table.open("#deal=617");
    await win(table, WIN_617);
    await expect(table.outcome).toBeVisible();
  });

  test("a dead end is announced", async ({ table }) => {
    await table.open(BEFORE_A_DEAD_END);
    await table.play("25");
    await expect(table.outcome).toHaveAttribute("data-outcome", "lost");
    await expect(table.outcome).toBeVisible();
  });

  test("New game leaves a game under way", async ({ table }) => {
    await table.open("#deal=617&moves=8a");
    await table.newGame();
    await expect(table.moves).toHaveText("0");
  });

  test("the menu opens", async ({ table }) => {
    await table.open();
    await table.press("Menu");
    await expect(table.dialog.getByRole("button", { name: "Settings" })).toBeVisible();
  });

  test("the light recovers when a chunk arrives after all", async ({ table, context }) => {
    await table.open("#deal=617");
    await expectFailureIn(table, "Settings");
    await context.unrouteAll();
    await tryAgain(table, "Show the clock");
    await expect(table.verdict).toHaveText("Still winnable");
  });
});

testWithHost(
  "after a deploy has removed the chunks, the page offers a reload",
  async ({ table, host }) => {
    const withoutChunks = new Map([...nextBuild()].filter(([name]) => !CHUNKS.test(`/${name}`)));
    await table.page.route(CHUNKS, (route) => {
      host.files = withoutChunks;
      return route.continue();
    });
    await table.open("#deal=617&moves=8a");
    await table.openFromMenu("Settings");
    const reload = table.dialog.getByRole("button", { name: "Reload" });
    await expect(reload).toBeVisible();
    await expect(table.page.locator("body")).not.toContainText("connection", {
      useInnerText: true,
    });
    await reload.click();
    await expect(table.page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
    await expect(table.moves).toHaveText("1");
  },
);

test("a request for a chunk that stalls is given up, and can be made again", async ({ table }) => {
  await table.freezeTime();
  await table.page.route(DIALOGS, () => undefined);
  const asked = table.page.waitForRequest(DIALOGS);
  await table.open("#deal=617");
  await table.openFromMenu("Settings");
  await asked;
  // The wait starts again with each byte of another file.
  await expect(async () => {
    await table.page.clock.runFor(20_000);
    await expect(table.dialog).toContainText("could not be loaded", { timeout: 500 });
  }).toPass();
  await table.page.unroute(DIALOGS);
  await tryAgain(table, "Show the clock");
});

const FAULTS: [string, (route: Route) => Promise<void>][] = [
  ["cannot be fetched", (route) => route.abort()],
  ["is a page of HTML", (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" })],
];

for (const [fault, answer] of FAULTS) {
  test(`if a chunk ${fault}, its dialog says so and play goes on${slowUnless(fault === "cannot be fetched")}`, async ({
    table,
  }) => {
    for (const chunk of [DIALOGS, ONLINE]) await table.page.route(chunk, answer);
    await table.open("#deal=617");
    for (const [dialog, chunk, move, contents] of [
      ["Settings", DIALOGS, "8a", "Show the clock"],
      ["Play with friends", ONLINE, "8b", "Start race"],
    ] as const) {
      await table.play(move);
      await expectFailureIn(table, dialog);
      await table.page.unroute(chunk);
      await tryAgain(table, contents);
    }
    await table.openFromMenu("Statistics");
    await expect(table.dialog).toContainText(/Played1/);
  });
}

test("a signed-in player plays on without the online chunk, and can try again @slow", async ({
  newDevice,
}) => {
  const device = await newDevice("#deal=617");
  await device.create("ann");
  await device.page.route(ONLINE, (route) => route.abort());
  await device.reload();
  await device.play("8a");
  await expect(device.notices).toContainText("could not be loaded");
  await device.page.unroute(ONLINE);
  await device.press("Try again");
  await device.expectSync("account");
  await expect(device.notices).toHaveCount(0);
  expect((await storedGame(device.page)).total).toBe(1);
});

test("tables.html forwards its link, and leaves no step in the history", async ({
  table,
  site,
}) => {
  await table.open("tables.html#deal=617");
  await expect(table.title).toHaveText("Deal #617");
  await expect(table.page).toHaveURL(`${site}index.html`);
  await table.page.goBack();
  await expect(table.page).toHaveURL("about:blank");
});

test("a proxy's 502 is not taken for a site without a server @slow", async ({ newPerson }) => {
  const ann = await newPerson();
  await ann.page.route("**/server.json", (route) => route.fulfill({ status: 502, body: "Bad" }));
  await ann.open();
  await ann.openFromMenu("Play with friends");
  await expect(ann.dialog).toContainText("needs a connection");
  await ann.press("Close");
  await ann.page.unroute("**/server.json");
  await ann.openFromMenu("Play with friends");
  await expect(ann.button("Start table")).toBeVisible();
});
