import { readFileSync } from "node:fs";
import { PASSWORD, expect, test } from "./support/accounts";
import { violations } from "./support/axe";
import { ACCOUNT_PATH, isForAccount, storedGame } from "./support/protocols";
import { expectFigures } from "./support/records";

const NEW_PASSWORD = "eight long columns";

test("a static host offers no account, and its link says why", async ({ table }) => {
  await table.open();
  await table.press("Menu");
  await expect(table.dialog).toContainText("Settings");
  await expect(table.button("Account")).toBeHidden();
  await table.keys("Escape");
  await table.open("#account");
  await expect(table.dialog).toContainText("This site has no accounts");
  await expect(table.page.getByLabel("Username")).toBeHidden();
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
    expect(kinds).toEqual(expected);
  };
  await device.openAccount();
  await expectFields("text username", "password current-password");
  await device.submit("Sign in", { Username: "ann lee", Password: PASSWORD });
  await expect(device.dialog).toContainText("The username or the password is wrong.");
  await device.press("Create account");
  await expectFields("text username", "password new-password");
  await expect(device.page.getByLabel("Keep my statistics in my account")).toBeChecked();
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
  // The tour has the other forms.
  expect(await violations(device.page)).toEqual([]);
  await device.submit("Change password", {
    "Current password": PASSWORD,
    "New password": NEW_PASSWORD,
  });
  await expect(device.dialog).toContainText("The password is changed.");

  const [cookie] = await device.page.context().cookies();
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Strict", path: "/account" });
  const stored = await device.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const secret of [cookie.value, PASSWORD]) expect(stored).not.toContain(secret);
});

test("the sign of where the game is saved leaves room for the deal's number @slow", async ({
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

test("the recovery code resets the password once, and a device that is signed out plays on @slow", async ({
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

test("the download restores on a static host, and deleting the account can leave the games @slow", async ({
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
  await expect(phone.notices).toContainText("Your account has been deleted");
  await phone.press("Details");
  await expect(phone.dialog).toContainText("This account no longer exists");
  await phone.press("Play on without an account");
  await expect(phone.dialog).toBeHidden();
  await expect(phone.sync).toBeHidden();
  await phone.open();
  await expect(phone.moves).toHaveText("2");
  await expectFigures(phone, { Played: 1 });
});

test("a deleted account's games go to no other name unasked, and stay within reach @slow", async ({
  newDevice,
}) => {
  const [desk, phone] = await Promise.all([newDevice("#deal=617"), newDevice("#deal=ms1")]);
  await desk.create("ann");
  await phone.keys("1a");
  await phone.signIn("ann");
  await phone.expectSync("account");
  await desk.comeBack();
  await expect(desk.moves).toHaveText("1");
  await desk.openAccount();
  await desk.press("Delete my account");
  await desk.submit("Delete for good", { Password: PASSWORD });
  await expect(desk.dialog).toBeHidden();

  await desk.openAccount();
  const isMine = desk.page.getByLabel("The games and settings here are mine");
  await desk.page.getByLabel("Username").fill("Ann");
  await expect(isMine).toBeChecked();
  await desk.page.getByLabel("Username").fill("bob");
  await expect(isMine).not.toBeChecked();

  await phone.comeBack();
  await expect(phone.notices).toContainText("Your account has been deleted");
  await phone.create("annie");
  await expect(phone.moves).toHaveText("0");
  await phone.openAccount();
  await expect(phone.dialog).toContainText("A deleted account has left games");
  await expect(phone.dialog.locator(".left-games")).not.toContainText(/\bann\b/);
  expect(await violations(phone.page)).toEqual([]);
  await phone.submit("Add them to mine", { "Name of the deleted account": "ann" });
  await expect(phone.dialog).toContainText("They are now in My games");
  await phone.press("Close");
  expect(await phone.recentGames()).toHaveLength(1);
  await expectFigures(phone, { Played: 1 });
});

test("the service worker keeps the page for offline play, and never an account's replies @slow", async ({
  newDevice,
  server,
}) => {
  const device = await newDevice("#deal=617", { serviceWorkers: "allow" });
  await device.page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === "activated",
  );
  const viaWorker = new Set<boolean>();
  device.page.on("response", (reply) => {
    if (isForAccount(reply.url())) viaWorker.add(reply.fromServiceWorker());
  });
  await device.create("private-name");
  await device.keys("8a");
  await device.expectSync("account");
  await storedGame(device.page);
  await device.page.evaluate((path) => fetch(path).then(String), ACCOUNT_PATH);
  const cached = await device.page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });
  expect(cached).toContain(`${server.url}tables.html`);
  expect([cached.filter(isForAccount), [...viaWorker]]).toEqual([[], [false]]);

  await server.kill();
  await device.open();
  await device.keys("8b");
  await device.expectSync("waiting");
  await expect(storedGame(device.page)).rejects.toThrow("Failed to fetch");
  await server.start();
  await device.comeBack();
  await device.expectSync("account");
  expect((await storedGame(device.page)).total).toBe(2);

  // The page was loaded without the server, and must not hold that against it.
  await device.signOut();
  await device.press("Menu");
  await expect(device.button("Account")).toBeVisible();
  await device.keys("Escape");
  await device.openFromMenu("Play with friends");
  await expect(device.button("Start table")).toBeVisible();
});
