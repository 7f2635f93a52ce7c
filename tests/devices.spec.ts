import { type Device, expect, test } from "./support/accounts";
import { WIN_617 } from "./support/games";
import { expectFigures } from "./support/records";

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

test("play never waits for the server, and a page that closes sends its last move", async ({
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
  await expect.poll(async () => (await phone.checkpoint()).total).toBe(4);
  await desk.open();
  await desk.expectSync("account");
  await expect(desk.notices).toHaveCount(0);
});

for (const [choice, chosen, kept] of [
  ["Continue this board", "2", "3 moves"],
  ["Take the other board", "3", "2 moves"],
]) {
  test(`when both have played offline, “${choice}” keeps both boards on both`, async ({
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
    await desk.press(choice);
    await desk.expectSync("account");
    await phone.comeBack();
    for (const device of [desk, phone]) {
      await expect(device.moves).toHaveText(chosen);
      await expect(device.notices).toHaveCount(0);
      expect(await device.recentGames()).toEqual([expect.stringContaining(kept)]);
    }
  });
}

test("signing in with a game under way asks, whatever the device's clock says", async ({
  newDevice,
}) => {
  const [desk] = await inStep(newDevice);
  const laptop = await newDevice();
  await laptop.page.clock.setSystemTime("2099-01-01");
  await laptop.follow("#deal=ms1");
  await laptop.keys("1a 2b");
  await laptop.signIn("ann");
  await laptop.press("Save options");
  await expect(laptop.dialog.locator(".facts")).toHaveText([/MS #1 2 moves/, /#617 1 move/]);
  await laptop.press("Take the other board");
  await expect(laptop.title).toHaveText("Deal #617");
  await laptop.keys("8b");
  await laptop.expectSync("account");
  await laptop.reload();
  await desk.comeBack();
  for (const device of [laptop, desk]) {
    await expect(device.card("KS")).toHaveAttribute("data-pile", "b");
    expect(await device.recentGames()).toEqual([expect.stringContaining("MS #1 2 moves")]);
  }
});

test("a game that is won elsewhere is over here too, and counts only where it was won", async ({
  newDevice,
}) => {
  const [desk, phone] = await inStep(newDevice);
  await phone.rattleOff(WIN_617.slice(3));
  await expect(phone.outcome).toBeVisible();
  await phone.expectSync("account");
  await desk.comeBack();
  await expect(desk.outcome).toHaveAttribute("data-outcome", "won");
  await expectFigures(phone, { Played: 1, Won: 1 });
  await expectFigures(desk, { Played: 1, Won: 0 });
});

test("a game that is given up goes from the other device too", async ({ newDevice }) => {
  const [desk, phone] = await inStep(newDevice);
  await desk.newGame("Give up");
  await desk.follow("#deal=ms1");
  await desk.keys("1a");
  await desk.expectSync("account");
  await phone.comeBack();
  await expect(phone.title).toHaveText("MS #1");
  expect(await phone.recentGames()).toEqual([]);
});

test("a tab that is in a race follows the game that it has put aside, and sends no older one", async ({
  newDevice,
  server,
}) => {
  const player = await newDevice("#deal=617&moves=8a");
  await player.create("ann");
  const racer = await player.newTab(server.url);
  await racer.press("Play with friends");
  await racer.press("Race the computer");
  await expect(racer.title).toHaveText("Your race");
  await player.keys("8b");
  await player.expectSync("account");
  const asked = racer.sent("revision");
  await racer.comeBack();
  expect((await asked).request().postData()).toMatch(/"game":null|8a 8b/);
  await racer.expectSync("account");
});

test("with storage full, moves still reach the account, and no older board replaces them", async ({
  newDevice,
}) => {
  const [desk, phone] = await inStep(newDevice);
  await desk.page.evaluate(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on its storage.
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (text.includes('"board"')) throw new DOMException("Full", "QuotaExceededError");
      store.call(this, key, text);
    };
  });
  await desk.setOffline(true);
  await desk.keys("8b");
  await desk.openAccount();
  await desk.press("Sign out");
  await expect(desk.dialog).toContainText("Your last moves would be lost.");
  await desk.setOffline(false);
  await desk.expectSync("account");
  await desk.reload();
  await expect(desk.moves).toHaveText("2");
  await desk.expectSync("account");
  expect((await phone.checkpoint()).total).toBe(2);
});

test("the nickname and each preference follow, and two changes at once both stand", async ({
  newDevice,
}) => {
  const [desk, phone] = await inStep(newDevice);
  await phone.setOffline(true);
  await phone.setSwitch("Automatic safe cards");
  const named = desk.sent("<b>Annie");
  await desk.setSwitch("Hide the clock");
  await desk.openAccount();
  await desk.page.getByLabel("Nickname").fill("<b>Annie");
  await named;
  await desk.press("Close");

  await phone.setOffline(false);
  await expect(phone.clock).toBeHidden();
  await phone.openFromMenu("Play with friends");
  await expect(phone.page.getByLabel("Your name")).toHaveValue("<b>Annie");
  await desk.press("Settings");
  await desk.comeBack();
  await expect(desk.page.getByLabel("Automatic safe cards")).toBeChecked();
});

test("the tabs of one browser share the account, and ask nothing", async ({
  newDevice,
  server,
}) => {
  const first = await newDevice("#deal=617&moves=8a");
  const second = await first.newTab(server.url);
  const third = await first.newTab(server.url);
  await first.create("ann");
  await third.openAccount();
  await expect(third.dialog).toContainText("Signed in as ann");
  await third.page.close();
  await second.expectSync("account");
  for (const [tab, move, total] of [
    [second, "8b", "2"],
    [first, "8h", "3"],
    [second, "u", "4"],
  ] as const) {
    await tab.keys(move);
    for (const each of [first, second]) await expect(each.moves).toHaveText(total);
  }
  for (const tab of [first, second]) {
    await tab.expectSync("account");
    await expect(tab.notices).toHaveCount(0);
  }
  await second.signOut();
  await expect(first.sync).toBeHidden();
  await expect(first.moves).toHaveText("0");
});

test("a server that is killed during play has every checkpoint that it acknowledged", async ({
  newDevice,
  server,
}) => {
  const [desk, phone] = await inStep(newDevice);
  const moves = WIN_617.split(" ");
  let acknowledged = 1;
  desk.page.on("response", (reply) => {
    const total = Number(/total\\":(\d+)/.exec(reply.request().postData() ?? "")?.[1] ?? 0);
    const note = (text: string) => {
      if (text.includes('"isStale":false')) acknowledged = Math.max(acknowledged, total);
    };
    reply.text().then(note, () => undefined);
  });
  for (const round of [0, 1, 2]) {
    for (const move of moves.slice(1 + round * 4, 5 + round * 4)) {
      await desk.keys(move);
      await desk.comeBack();
    }
    await server.kill();
    await desk.setOffline(true);
    await server.start();
    expect((await phone.checkpoint()).total).toBeGreaterThanOrEqual(acknowledged);
    await desk.setOffline(false);
    await desk.comeBack();
    await desk.expectSync("account");
    expect((await phone.checkpoint()).total).toBe(5 + round * 4);
  }
  expect(acknowledged).toBeGreaterThan(1);
  await expect(desk.notices).toHaveCount(0);
});

test("an invalid or oversized checkpoint is refused, and the stored one stays", async ({
  newDevice,
}) => {
  const [desk, phone] = await inStep(newDevice);
  const stored = await phone.checkpoint();
  for (const [move, damage, cause] of [
    ["8b", (game: string) => game.replace("8a 8b", "8a 8a"), "a move is not legal"],
    ["8h", (game: string) => game + " ".repeat(300_000), "over 256 KB"],
  ] as const) {
    await desk.page.route("**/account/sync", (route) => {
      const request = route.request().postDataJSON() as { game: string | null };
      return route.continue({
        postData: { ...request, game: request.game && damage(request.game) },
      });
    });
    await desk.keys(move);
    await desk.openAccount();
    await expect(desk.dialog).toContainText(new RegExp(`saved here only.*${cause}`));
    await desk.press("Close");
    await desk.expectSync("here");
    expect(await phone.checkpoint()).toEqual(stored);
    await desk.page.unrouteAll({ behavior: "wait" });
  }
  await desk.keys("8h");
  await desk.expectSync("account");
  expect((await phone.checkpoint()).total).toBe(4);
});
