import { type Device, expect, test } from "./support/accounts";
import { gameSentBy, isForAccount, storedGame } from "./support/protocols";

const PHONE = {
  userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0",
};

/** Two devices of one account, on deal 617 after one move. */
async function inStep(newDevice: (link?: string, options?: object) => Promise<Device>) {
  const [desk, phone] = await Promise.all([newDevice("#deal=617"), newDevice("", PHONE)]);
  await desk.keys("8a");
  await desk.create("ann");
  await desk.expectSync("account");
  await phone.signIn("ann");
  await expect(phone.title).toHaveText("Deal #617");
  return [desk, phone];
}

test("a game goes on on a second device, with its clock, and undoes into the first one's moves", async ({
  newDevice,
}) => {
  const desk = await newDevice();
  await desk.create("ann");
  await desk.follow("#deal=617");
  const opening = await desk.piles();
  await desk.keys("8a 8b 8h 8h u");
  await expect(desk.clock).not.toHaveText(/0:0[01]/);
  await desk.expectSync("account");
  const hidden = desk.sent("8a 8b 8h 8h");
  await desk.click("5H");
  await desk.setHidden(true);
  await hidden;

  const phone = await newDevice("", { ...PHONE, viewport: { width: 390, height: 844 } });
  await phone.signIn("ann");
  await expect(phone.moves).toHaveText("5");
  expect(await phone.piles()).toEqual(await desk.piles());
  expect(await phone.clock.innerText()).not.toMatch(/0:0[01]/);
  await phone.press("Redo");
  await phone.play("5c");
  for (let step = 0; step < 5; step++) await phone.press("Undo");
  expect(await phone.piles()).toEqual(opening);
  await phone.expectSync("account");

  await desk.setHidden(false);
  await expect(desk.moves).toHaveText("12");
  await expect(desk.status).toContainText("Firefox on Android");
  expect([await desk.piles(), await desk.recentGames()]).toEqual([opening, []]);
  await expect(desk.notices).toHaveCount(0);
});

test("play never waits for the server, and a page that closes sends its last move @slow", async ({
  newDevice,
  server,
}) => {
  const [desk, phone] = await inStep(newDevice);
  await desk.keys("8b");
  await desk.expectSync("account");
  // The server gets each request, and the page no reply.
  await desk.page.evaluate(() => {
    const send = fetch;
    window.fetch = (...request) => send(...request).then(() => new Promise(() => undefined));
  });
  const unanswered = desk.sent("8a 8b 8h");
  await desk.keys("8h");
  await unanswered;
  await desk.keys("8h");
  await expect(desk.moves).toHaveText("4");
  await desk.expectSync("here");
  await desk.page.goto(`${server.url}health`);
  await expect.poll(async () => (await storedGame(phone.page)).total).toBe(4);
  await desk.open();
  await desk.expectSync("account");
  await expect(desk.notices).toHaveCount(0);
});

test("when both have played offline, Save options keeps both boards on both @slow", async ({
  newDevice,
}) => {
  const [desk, phone] = await inStep(newDevice);
  for (const [device, moves] of [
    [phone, "8b 8h"],
    [desk, "1b"],
  ] as const) {
    await device.setOffline(true);
    await device.keys(moves);
    await device.expectSync("waiting");
  }
  await phone.setOffline(false);
  await phone.expectSync("account");
  await desk.setOffline(false);
  await expect(desk.button("Save options")).toBeVisible();
  await desk.reload();
  await expect(desk.moves).toHaveText("2");
  await desk.expectSync("waiting");

  await desk.press("Save options");
  await expect(desk.dialog.locator(".fork-option")).toHaveText([
    /This device.*Deal #617 2 moves\d:\d\d/,
    /From Firefox on Android.*Deal #617 3 moves\d:\d\d/,
  ]);
  await desk.press("Take the other board");
  await desk.expectSync("account");
  await phone.comeBack();
  for (const device of [desk, phone]) {
    await expect(device.moves).toHaveText("3");
    await expect(device.notices).toHaveCount(0);
    expect(await device.recentGames()).toEqual([expect.stringContaining("2 moves")]);
  }
});

test("a tab that is in a race follows the game that it has put aside, and sends no older one @slow", async ({
  newDevice,
  server,
}) => {
  const player = await newDevice("#deal=617&moves=8a");
  await player.create("ann");
  const racer = await player.newTab(server.url);
  await racer.openFromMenu("Race the computer");
  await racer.press("Start race");
  await expect(racer.title).toHaveText("Your race");
  await player.keys("8b");
  await player.expectSync("account");
  const asked = racer.page.waitForResponse((reply) => reply.ok() && isForAccount(reply.url()));
  await racer.comeBack();
  expect([undefined, "8a 8b"]).toContain(gameSentBy((await asked).request())?.moves);
  await racer.expectSync("account");
});

test("the nickname and each preference follow, and two changes at once both stand @slow", async ({
  newDevice,
}) => {
  const [desk, phone] = await inStep(newDevice);
  await phone.setOffline(true);
  await phone.setSwitch("Send cards home for me");
  const named = desk.sent("<b>Annie");
  await desk.setSwitch("Show the clock", false);
  await desk.openAccount();
  await desk.page.getByLabel("Nickname").fill("<b>Annie");
  await named;
  await desk.press("Close");

  await phone.setOffline(false);
  await expect(phone.clock).toBeHidden();
  await phone.openFromMenu("Play with friends");
  await expect(phone.page.getByLabel("Your name")).toHaveValue("<b>Annie");
  await desk.openFromMenu("Settings");
  await desk.comeBack();
  await expect(desk.page.getByLabel("Send cards home for me")).toBeChecked();
});
