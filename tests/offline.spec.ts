import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { languagesIn, wordsOf } from "./support/languages";
import { NEXT_BUILD, nextBuild } from "./support/site";
import { Table } from "./support/table";
import { expect, testWithHost as test } from "./support/test";

test.use({ serviceWorkers: "allow" });

const buildOf = (table: Table) => table.page.locator("html").getAttribute("data-build");
const cacheNames = (table: Table) => table.page.evaluate(() => caches.keys());

async function install(table: Table) {
  await table.open("#deal=617");
  await expect
    .poll(() => table.page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

/** Has the browser look for a new version, and gives the state in which that one ends. */
function update(table: Table) {
  return table.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => {
        worker.addEventListener("statechange", resolve, { once: true });
      });
    }
    return worker?.state;
  });
}

async function expectHint(table: Table) {
  await table.press("Hint");
  await expect(table.hint).toBeVisible();
}

test("the chosen language is kept for use with no network, also by an update @slow", async ({
  table,
  host,
}) => {
  const cached = () =>
    table.page.evaluate(async () => {
      const requests = await (await caches.open(String((await caches.keys()).pop()))).keys();
      return requests.map(({ url }) => url);
    });
  await install(table);
  await table.openFromMenu("Settings");
  await table.dialog.getByRole("combobox").selectOption("Français");
  await expect.poll(async () => languagesIn(await cached())).toEqual(["en", "fr"]);
  await expect.poll(() => update(table)).toBe("activated");
  host.files = nextBuild();
  expect(await update(table)).toBe("activated");
  host.isDown = true;
  await table.reload();
  expect(await buildOf(table)).toBe(NEXT_BUILD);
  await expect(table.verdict).toHaveText(wordsOf("fr")("light_winnable"));
});

test("after one visit, the game and the coach work with no network", async ({ table, host }) => {
  await install(table);
  await table.play("8a");
  host.isDown = true;
  await table.reload();
  await table.play("8b");
  await expectHint(table);
  await table.open("index.html?from=bookmark#deal=ms11982");
  await expect(table.verdict).toHaveText("This deal cannot be won");
  await table.follow("#puzzle=12");
  await expectHint(table);
});

test("the computer can be raced with no network", async ({ table, host }) => {
  await table.page.clock.install();
  await install(table);
  host.isDown = true;
  await table.reload();
  await table.openFromMenu("Play with friends");
  await expect(table.dialog).toContainText("needs a connection");
  await table.press("Start race");
  await table.page.clock.fastForward(5000);
  await expect(table.title).toHaveText("Your race");
});

test("a new build waits for the next load, and the old page keeps its own files", async ({
  table,
  host,
}) => {
  await install(table);
  await table.play("8a");
  const build = String(await buildOf(table));
  host.files = nextBuild();
  expect(await update(table)).toBe("activated");
  host.isDown = true;

  await table.page.workers()[0].evaluate("postMessage('failed')").catch(String);
  await table.press("Coach unavailable");
  await table.play("8b");
  await expectHint(table);
  expect(await buildOf(table)).toBe(build);

  await table.reload();
  expect(await buildOf(table)).toBe(NEXT_BUILD);
  await expect(table.moves).toHaveText("2");
  await expectHint(table);
  await expect.poll(() => cacheNames(table)).toEqual([expect.stringContaining(NEXT_BUILD)]);
});

test("a build that the host has only in part is never taken", async ({ table, host }) => {
  await install(table);
  const build = String(await buildOf(table));
  const coach = String([...host.files.keys()].find((name) => /^coach-\w+\.wasm$/.test(name)));
  const session = await table.page.context().newCDPSession(table.page);

  for (const [name, body] of [
    [coach, Buffer.from("<p>Not found, but with status 200")],
    ["index.html", readFileSync("dist/index.html")],
  ] as const) {
    host.files = nextBuild().set(name, body);
    // The browser's own good copy would stand in for the host's.
    await session.send("Network.clearBrowserCache");

    expect(await update(table), name).toBe("redundant");
  }
  host.isDown = true;
  await table.reload();
  expect(await buildOf(table)).toBe(build);
  await expectHint(table);
});

test("the manifest makes it installable from its sub-path @slow", async ({ host }) => {
  // Only the whole browser knows what is installable.
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const table = new Table(await browser.newPage(), host.url);
  await install(table);
  const session = await table.page.context().newCDPSession(table.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await browser.close();
});

test("the page asks only its own folder for files, and logs nothing", async ({ table, host }) => {
  const asked: string[] = [];
  const logged: string[] = [];
  table.page.context().on("request", (request) => asked.push(request.url()));
  table.page.on("console", (message) => logged.push(message.text()));
  await install(table);
  await table.play("8a");
  await expectHint(table);
  for (const name of ["Statistics", "Help"]) {
    await table.openFromMenu(name);
    await expect(table.dialog).toContainText(/a game/i);
    await table.press("Close");
  }
  expect(asked.length).toBeGreaterThan(2);
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(logged).toEqual([]);
});

test("the policy refuses any script or style that the build did not write", async ({ table }) => {
  await table.open();
  const refused = await table.page.evaluate(async () => {
    const directives: string[] = [];
    for (const [name, textContent] of [
      ["script", "window.ran = true"],
      ["style", "body { display: none }"],
    ]) {
      document.head.append(Object.assign(document.createElement(name), { textContent }));
      const violation = await new Promise<SecurityPolicyViolationEvent>((resolve) => {
        document.addEventListener("securitypolicyviolation", resolve, { once: true });
      });
      directives.push(violation.effectiveDirective);
    }
    return directives;
  });
  expect(refused).toEqual(["script-src-elem", "style-src-elem"]);
});

test("a host with no directory index gets links that open, and offline use", async ({
  table,
  host,
}) => {
  host.hasIndex = false;
  await table.open("index.html#deal=617");
  await table.openFromMenu("Share");
  await expect(table.page.locator("#shared")).toHaveValue(`${host.url}index.html#deal=617`);
  await expect
    .poll(() => table.page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
});
