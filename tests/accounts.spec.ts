import { readFileSync } from "node:fs";
import { PASSWORD, expect, test } from "./support/accounts";
import { violations } from "./support/axe";
import { expectFigures } from "./support/records";
import { serveSite } from "./support/site";

const NEW_PASSWORD = "eight long columns";

test("a static host offers no account, and its link says why", async ({ table }) => {
  await table.open();
  await table.press("Menu");
  await expect(table.dialog).toContainText("Backup");
  await expect(table.button("Account")).toBeHidden();
  await table.open("#account");
  await expect(table.dialog).toContainText("This site has no accounts");
  await expect(table.page.getByLabel("Username")).toBeHidden();
});

test("without an account nothing is said of one, and nothing is sent", async ({ newDevice }) => {
  const device = await newDevice("#account");
  const asked: string[] = [];
  device.page.on("request", (request) => asked.push(request.method()));
  await device.press("Close");
  await device.keys(`1a ${"u Control+y ".repeat(3)}2b`);
  await device.comeBack();
  await device.reload();
  await expect(device.page.locator("body")).not.toContainText(/account|sign/i, {
    useInnerText: true,
  });
  expect(new Set(asked)).toEqual(new Set(["GET"]));
});

test("the forms suit password managers and screen readers, and name each mistake", async ({
  newDevice,
}) => {
  const device = await newDevice("#deal=617&moves=8a");
  const expectFields = async (...expected: string[]) => {
    const fields = device.dialog.locator("form[method=post] input[autocomplete]");
    await expect(fields).toHaveCount(expected.length);
    const kinds = await fields.evaluateAll((all: HTMLInputElement[]) =>
      all.map((field) => `${field.type} ${field.autocomplete}`),
    );
    expect([kinds, await violations(device.page)]).toEqual([expected, []]);
  };
  await device.openAccount();
  await expectFields("text username", "password current-password");
  await device.submit("Sign in", { Username: "ann lee", Password: PASSWORD });
  await expect(device.dialog).toContainText("The username or the password is wrong.");
  await device.press("Create account");
  await expectFields("text username", "password new-password");
  await device.page.getByLabel("Username").press("Enter");
  await expect(device.dialog).toContainText("no spaces");
  await device.submit("Create account", { Username: "Ann", Password: "password123" });
  await expect(device.dialog).toContainText("That password is too common");
  await device.submit("Create account", { Password: PASSWORD });
  await expect(device.page.getByTestId("recovery-code")).toHaveText(/^(\w{4}-){4}\w{4}$/);
  await expectFields();
  await device.reload();
  await device.openAccount();
  await expect(device.dialog).toContainText("If you did not keep your recovery code");
  await device.press("New recovery code");
  await device.submit("Make a new code", { Password: PASSWORD });
  await device.takeCode();
  await expect(device.dialog).toContainText("Signed in as Ann");
  await expect(device.dialog).not.toContainText("did not keep");
  await expectFields();
  await device.press("Change password");
  await expectFields("text username", "password current-password", "password new-password");

  const [cookie] = await device.page.context().cookies();
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Strict", path: "/account" });
  const stored = await device.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const secret of [cookie.value, PASSWORD]) expect(stored).not.toContain(secret);
});

test("the sign of where the game is saved leaves room for the deal's number", async ({
  newDevice,
}) => {
  const device = await newDevice(`#deal=48888&moves=8a${",ab,ba".repeat(60)}`);
  await device.create("ann");
  await device.expectSync("account");
  for (const width of [320, 390, 480, 1000, 1260, 1400, 1500]) {
    await device.page.setViewportSize({ width, height: 800 });
    const cut = await device.title.evaluate((title) => title.scrollWidth - title.clientWidth);
    expect(cut, `${width} px`).toBe(0);
  }
});

test("the recovery code resets the password once, and a device that is signed out plays on", async ({
  newDevice,
}) => {
  const [desk, phone] = await Promise.all([newDevice("#deal=617&moves=8a"), newDevice("#account")]);
  const code = await desk.create("ann");
  await desk.expectSync("account");
  await phone.press("Forgot your password?");
  const reset = {
    Username: "ann",
    "Recovery code": code.toLowerCase(),
    "New password": NEW_PASSWORD,
  };
  await phone.submit("Reset password", reset);
  expect(await phone.takeCode()).not.toBe(code);
  await phone.press("Close");
  await expect(phone.moves).toHaveText("1");

  await desk.keys("8b");
  await expect(desk.notices).toContainText("You have been signed out");
  await desk.expectSync("here");
  await desk.setOffline(true);
  const failed = desk.page.waitForEvent("requestfailed");
  await desk.comeBack();
  await failed;
  await desk.press("Sign in again");
  await desk.setOffline(false);
  await desk.press("Forgot your password?");
  await desk.submit("Reset password", reset);
  await expect(desk.dialog).toContainText("recovery code is wrong");
  await desk.press("Back");
  await desk.submit("Sign in", { Password: NEW_PASSWORD });
  await desk.expectSync("account");
  await phone.comeBack();
  await expect(phone.moves).toHaveText("2");
});

test("a new password, or signing out everywhere, ends the other devices' sessions", async ({
  newDevice,
}) => {
  const [desk, phone] = await Promise.all([newDevice(), newDevice()]);
  await desk.create("ann");
  await phone.signIn("ann");
  await desk.openAccount();
  await desk.press("Change password");
  await desk.submit("Change password", {
    "Current password": "not it",
    "New password": NEW_PASSWORD,
  });
  await expect(desk.dialog).toContainText("The password is wrong.");
  await desk.submit("Change password", { "Current password": PASSWORD });
  await expect(desk.dialog).toContainText("The password is changed.");
  await desk.press("Close");
  await phone.comeBack();
  await expect(phone.button("Sign in again")).toBeVisible();

  await phone.signIn("ann", NEW_PASSWORD);
  await phone.signOut("Sign out everywhere");
  await desk.comeBack();
  await expect(desk.button("Sign in again")).toBeVisible();
});

test("two people who share a browser never see each other's games, settings or statistics", async ({
  newDevice,
}) => {
  const device = await newDevice("#deal=617");
  await device.keys("8a");
  await device.setSwitch("Hide the clock");
  await device.create("ann", { keepsStatistics: true });
  await device.setOffline(true);
  await device.keys("8b");
  await device.signOut();
  await device.setOffline(false);
  await expect.poll(() => device.page.context().cookies()).toEqual([]);

  await device.create("bob", { keepsStatistics: true });
  await expect(device.clock).toBeVisible();
  await expectFigures(device, { Played: 0 });
  await device.follow("#deal=ms1");
  await device.keys("1a");
  expect(await device.recentGames()).toEqual([]);
  await device.expectSync("account");
  expect((await device.post("export", {})).text).not.toMatch(/deal\W+617|hide-clock/);
  await device.signOut();

  await device.signIn("ann");
  await expect(device.moves).toHaveText("2");
  await expect(device.clock).toBeHidden();
  await expectFigures(device, { Played: 1 });
  expect(await device.recentGames()).toEqual([]);
  await device.expectSync("account");
  expect((await device.post("export", {})).text).not.toContain("ms1");
});

test("a visitor can sign in and out, and leave the browser's own games as they were", async ({
  newDevice,
}) => {
  const [home, borrowed] = await Promise.all([
    newDevice("#deal=617&moves=8a"),
    newDevice("#deal=ms1"),
  ]);
  await home.create("ann", { keepsStatistics: true });
  await home.expectSync("account");
  await borrowed.keys("1a 2b");
  await borrowed.openAccount();
  await borrowed.page.getByLabel("The games and settings here are mine").uncheck();
  await borrowed.submit("Sign in", { Username: "ann", Password: PASSWORD });
  await expect(borrowed.title).toHaveText("Deal #617");
  await expectFigures(borrowed, { Played: 0 });
  await borrowed.signOut();
  await expect(borrowed.title).toHaveText("MS #1");
  await expectFigures(borrowed, { Played: 1 });
  expect(await borrowed.recentGames()).toEqual([]);
});

test("the download restores on a static host, and deleting the account can leave the games", async ({
  newDevice,
  table,
}) => {
  const [desk, phone] = await Promise.all([newDevice("#deal=617"), newDevice()]);
  await desk.keys("8a 8b");
  await desk.create("ann", { keepsStatistics: true });
  await desk.sync.click();
  for (const name of ["Annie", ""]) await desk.page.getByLabel("Nickname").fill(name);
  const download = desk.page.waitForEvent("download");
  await desk.press("Download my data");
  const file = await (await download).path();
  expect(readFileSync(file, "utf8")).toContain("account-username ann");
  await table.open();
  await table.openFromMenu("Backup");
  await table.dialog.locator("input[type=file]").setInputFiles(file);
  await expect(table.moves).toHaveText("2");

  await phone.signIn("ann");
  await expect(phone.moves).toHaveText("2");
  await expectFigures(phone, { Played: 1 });
  await desk.press("Delete my account");
  await desk.page.getByLabel("Keep my games").uncheck();
  await desk.submit("Delete for good", { Password: PASSWORD });
  await expect(desk.dialog).toBeHidden();
  await expect(desk.sync).toBeHidden();
  await expect(desk.moves).toHaveText("0");
  expect(await desk.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/@|8a 8b/);

  await phone.comeBack();
  await phone.press("Sign in again");
  await expect(phone.dialog).toContainText("This account no longer exists");
  await phone.press("Play on without an account");
  await expect(phone.dialog).toBeHidden();
  await expect(phone.sync).toBeHidden();
  await phone.open();
  await expect(phone.moves).toHaveText("2");
  await expectFigures(phone, { Played: 1 });
});

test("no route serves a browser that is signed out, another user's, or another origin's page", async ({
  newDevice,
}) => {
  const source = readFileSync("crates/account/src/lib.rs", "utf8");
  const routes = [...source.matchAll(/"account\/([\w-]+)":/g)].map((found) => found[1]);
  expect(routes).toContain("sync");
  const [ann, bob, nobody] = await Promise.all([newDevice("#deal=617"), newDevice(), newDevice()]);
  await ann.keys("8a");
  const code = await ann.create("ann", { keepsStatistics: true });
  await bob.create("bob");
  await expect.poll(async () => (await ann.post("export", {})).text).toContain(" rated ");
  await ann.expectSync("account");
  // Its clock stops, so that leaving the page has nothing to send.
  await Promise.all([ann.sent("8a"), ann.setHidden(true)]);
  const account = await ann.accountId();
  // On another port it is the same site, so the browser sends it Ann's cookie.
  const elsewhere = await serveSite();
  elsewhere.files.set("other.html", Buffer.from("<p>Another page"));
  const target = new URL("account/", ann.page.url()).href;
  const reader = await ann.page.context().newPage();
  await reader.goto(`${target}../health`);
  await ann.page.goto(`${elsewhere.url}other.html`);
  const download = () =>
    reader.evaluate(async (account) => {
      const headers = { "content-type": "application/json", "freecell-account": account };
      return (await fetch("account/export", { method: "POST", headers, body: "{}" })).text();
    }, account);
  const before = await download();
  expect(before).toContain("account-username ann");

  const fields = {
    username: "ann",
    newPassword: NEW_PASSWORD,
    keepsStatistics: false,
    keep: false,
  };
  const body = { ...fields, everywhere: true, epoch: 1, seen: 0, lines: [] };
  for (const route of routes) {
    for (const stranger of [nobody, bob]) {
      const guess = { ...body, code: "0", password: "a wrong guess" };
      expect([401, 403, 409], route).toContain((await stranger.post(route, guess, account)).status);
    }
    const outcomes = await ann.page.evaluate(
      ([url, account, body]) => {
        const request = { method: "POST", credentials: "include", body } as const;
        const headers = { "content-type": "application/json", "freecell-account": account };
        const replies = [
          fetch(url, { ...request, headers }),
          fetch(url, { ...request, mode: "no-cors" }),
        ];
        return Promise.all(
          replies.map((reply) => reply.then(({ type }) => type).catch(() => "failed")),
        );
      },
      [target + route, account, JSON.stringify({ ...body, code, password: PASSWORD })],
    );
    expect(outcomes, route).toEqual(["failed", "opaque"]);
  }
  elsewhere.close();
  expect(await download()).toBe(before);
});

test("the service worker keeps the page for offline play, and never an account's replies", async ({
  newDevice,
  server,
}) => {
  const device = await newDevice("#deal=617", { serviceWorkers: "allow" });
  await device.page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === "activated",
  );
  const viaWorker = new Set<boolean>();
  device.page.on("response", (reply) => {
    if (reply.url().includes("/account/")) viaWorker.add(reply.fromServiceWorker());
  });
  await device.create("private-name");
  await device.keys("8a");
  await device.expectSync("account");
  await device.post("export", {});
  await device.page.evaluate(() => fetch("account/export").then(String));
  const cached = await device.page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });
  expect(cached).toContain(`${server.url}tables.html`);
  expect([cached.filter((url) => url.includes("/account/")), [...viaWorker]]).toEqual([
    [],
    [false],
  ]);

  await server.kill();
  await device.open();
  await device.keys("8b");
  await device.expectSync("waiting");
  await expect(device.post("export", {})).rejects.toThrow("Failed to fetch");
  await server.start();
  await device.comeBack();
  await device.expectSync("account");
  expect((await device.checkpoint()).total).toBe(2);

  // The page was loaded without the server, and must not hold that against it.
  await device.signOut();
  await expect(device.button("Account")).toBeVisible();
  await device.press("Play with friends");
  await expect(device.button("Start table")).toBeVisible();
});
