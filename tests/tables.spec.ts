import { Device } from "./support/accounts";
import { violations } from "./support/axe";
import { overlaps } from "./support/overflow";
import { TABLE_SOCKET, inAnotherVersion } from "./support/protocols";
import { expectFigures } from "./support/records";
import { Person, expect, test } from "./support/tables";

const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  colorScheme: "dark",
} as const;

async function expectSameBoard(viewer: Person, player: Person) {
  await expect.poll(() => viewer.piles()).toEqual(await player.piles());
}

test("a friend who comes late watches the game live, and chat goes both ways as text", async ({
  newPerson,
}) => {
  const [ann, ben] = [await newPerson(), await newPerson(PHONE)];
  await ann.open("#deal=617");
  await ann.play("8a");
  const link = await ann.host("Ann");
  await expect(ann.panel).toContainText("works only on this computer");
  await ann.play("8b");
  await ann.say("Before you came");

  await ben.join(link, "<i>Ben</i>", "Watch");
  await expect(ben.title).toHaveText("Watching Ann");
  await expectSameBoard(ben, ann);
  await ann.play("8h");
  await expect(ben.news).toContainText("Ace of spades home");
  await ann.press("Undo");
  await expect(ben.moves).toHaveText("4");
  await ben.click("7S");
  await ben.keys("1c");
  await expect(ben.status).toHaveText("You are only watching this board.");
  await expectSameBoard(ben, ann);

  await ben.say("<img src=x> 8a");
  await expect(ann.tableNews).toHaveText("<i>Ben</i>: <img src=x> 8a");
  await ann.page.getByLabel("Speak chat").uncheck();
  await ben.say("Unspoken");
  for (const person of [ann, ben]) {
    await expect(person.chat).toHaveText(
      "Ann Before you came<i>Ben</i> <img src=x> 8a<i>Ben</i> Unspoken",
    );
    expect(await violations(person.page)).toEqual([]);
  }
  await expect(ann.tableNews).not.toContainText("Unspoken");
  await ben.page.getByLabel("Message").fill("\u0007 refused");
  await ben.press("Send");
  await expect(ben.panel).toContainText("A message has 1 to 300 characters");
  await expect(ben.page.getByLabel("Message")).toHaveValue("\u0007 refused");
  await ann.press("Mute <i>Ben</i>");
  await expect(ann.chat).toHaveText("Ann Before you came");
});

test("two people and a bot race to the end through a reload, a lost connection and a killed server @slow", async ({
  newPerson,
  server,
}) => {
  test.setTimeout(240_000);
  const [ann, ben, cy] = [await newPerson(), await newPerson(PHONE), await newPerson()];
  const line = await ben.cuttableLine();
  await ann.open("#deal=617");
  await ann.play("8a");
  const link = await ann.host("Ann");
  await ben.join(link, "Ben", "Sit down");
  await cy.join(link, "Cy", "Watch");
  await ann.choose("Gentle");
  await ann.press("Add bot");
  await ann.press("Start race");
  await expect(ben.page.getByRole("timer")).toBeVisible();
  for (const racer of [ann, ben]) await expect(racer.title).toHaveText("Your race");
  await expectSameBoard(ben, ann);
  await expect(ann.button("Hint")).toBeDisabled();
  await expect(ann.verdict).toHaveAttribute("data-verdict", "off");
  const keys = await ann.winningKeys();
  const play = (racer: Person, from: number, to?: number) =>
    racer.rattleOff(keys.slice(from, to).join(" "));

  await play(ann, 0, 20);
  await expectSameBoard(cy, ann);
  await ann.reload();
  await expect(ann.moves).toHaveText("20");

  await line.cut();
  await play(ben, 0, 10);
  await expect(ben.moves).toHaveText("10");
  await expect(cy.player("Ben")).toContainText("away");
  line.mend();
  await cy.player("Ben").click();
  await expect(cy.moves).toHaveText("10");

  await server.kill();
  await expect(ann.page.getByText("Reconnecting…")).toBeVisible();
  await play(ann, 20, 40);
  await server.start();
  await play(ann, 40);
  await expect(ben.player("Ann")).toContainText("won ");
  await expect(ben.page.getByText(/^\d:\d\d left$/)).toBeVisible();
  await ann.player("Gentle bot").click();
  await expect(ann.title).toHaveText("Watching Gentle bot");
  await expect(ann.moves).not.toHaveText("0", { timeout: 30_000 });
  await play(ben, 10);
  await ann.press("End race now");

  const win = `won in \\d:\\d\\d · ${keys.length} moves`;
  for (const person of [ann, ben, cy]) {
    await expect(person.results).toHaveText([
      new RegExp(`Ann${win}`),
      new RegExp(`Ben${win}`),
      /Gentle bot\d+ home/,
    ]);
  }
  await expect.poll(() => overlaps(ben.page)).toEqual([]);
  await ann.press("My own game");
  await expect(ann.card("7D")).toHaveAttribute("data-pile", "a");
  await expectFigures(ann, { Played: 1, Won: 0, Lost: 0 });
  await ann.press("Rematch");
  await expect(ben.moves).toHaveText("0");
});

test("a race's board and unsent chat outlast a reload while the server is down @slow", async ({
  newPerson,
  server,
}) => {
  const ann = await newPerson({ serviceWorkers: "allow" });
  await ann.open("#deal=617");
  await expect
    .poll(() => ann.page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  await ann.host("Ann");
  await ann.press("Add bot");
  await ann.press("Start race");
  await expect(ann.title).toHaveText("Your race");
  await server.kill();
  await expect(ann.page.getByText("Reconnecting…")).toBeVisible();
  await ann.keys((await ann.winningKeys()).slice(0, 6).join(" "));
  await expect(ann.moves).toHaveText("6");
  await ann.say("Still there?");
  await expect(ann.chat).toHaveText("Sending… Still there?");
  const piles = await ann.piles();

  await ann.page.addInitScript(() => {
    new MutationObserver(() => {
      const title = document.querySelector(".deal-button b");
      if (title?.checkVisibility({ visibilityProperty: true })) {
        sessionStorage.setItem(`shown ${title.textContent}`, "");
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await ann.reload();
  await expect(ann.page.getByText("Reconnecting to your table…")).toBeVisible();
  await expect.poll(() => ann.piles()).toEqual(piles);
  await server.start();
  await expect(ann.chat).toHaveText("Ann Still there?");
  await expect(ann.moves).toHaveText("6");
  const keys = await ann.page.evaluate(() => Object.keys(sessionStorage));
  expect(keys.filter((key) => key.startsWith("shown"))).toEqual(["shown Your race"]);
});

test("a phone plays and reads chat together, and a shut panel hides no refusal or result @slow", async ({
  newPerson,
}) => {
  const ann = await newPerson({ ...PHONE, viewport: { width: 390, height: 720 } });
  const line = await ann.cuttableLine();
  await ann.open("#deal=617");
  await ann.host("Ann");
  await ann.press("Add bot");
  for (const text of ["One", "Two", "Three", "Four"]) await ann.say(text);
  for (const [width, height, narrowestCard, move] of [
    [320, 568, 34, "8a"],
    [720, 390, 30, "8b"],
    [390, 720, 44, "8h"],
  ] as const) {
    await ann.page.setViewportSize({ width, height });
    await expect(ann.page.locator(".card").first()).toBeInViewport({ ratio: 1 });
    await expect
      .poll(async () => (await ann.card("7D").boundingBox())?.width)
      .toBeGreaterThanOrEqual(narrowestCard);
    await ann.play(move, ann.taps);
    for (const part of ["Ann Three", "Ann Four"]) {
      await expect(ann.chat.getByText(part)).toBeInViewport({ ratio: 0.9 });
    }
    for (const name of ["Send", "Leave"])
      await expect(ann.button(name)).toBeInViewport({ ratio: 1 });
    await expect(ann.button("Undo")).toBeInViewport({ ratio: 1 });
  }

  await ann.press("Start race");
  await expect(ann.title).toHaveText("Your race");
  await expect(ann.panel).toBeHidden();
  await line.cut();
  await expect(ann.page.getByText("Reconnecting…")).toBeVisible();
  await ann.press("Resign");
  await ann.press("Really resign?");
  await expect(ann.notices).toContainText("There is no connection");
  await expect(ann.notices).toBeInViewport({ ratio: 1 });
  line.mend();
  await expect(ann.notices).toBeHidden();
  await ann.press("Resign");
  await ann.press("Really resign?");
  await ann.press("End race now");
  await expect(ann.results.last()).toBeInViewport({ ratio: 1 });
  expect(await violations(ann.page)).toEqual([]);
  await ann.press("Hide the table");
  await ann.press("Results");
  await expect(ann.results).toHaveCount(2);
});

test("signing out leaves neither the seat nor the chat to the next person @slow", async ({
  newPerson,
  server,
}) => {
  const [ann, ben] = [await newPerson(), await newPerson()];
  const device = new Device(ann.page, server.url);
  await ann.open();
  await device.create("ann");
  await ben.join(await ann.host("Ann"), "Ben", "Watch");
  await ben.say("A secret");
  await expect(ann.tableNews).toHaveText("Ben: A secret");
  await ann.page.getByLabel("Message").fill("Another secret");
  await device.signOut();
  await expect(ben.tableNews).toContainText("Ann has left.");
  await expect(ann.page).toHaveURL(server.url);
  await ann.page.keyboard.press("Escape");
  await ann.openFromMenu("Play with friends");
  await expect(ann.page.getByLabel("Your name")).toHaveValue("");
  await expect(ann.page.locator("body")).not.toContainText(/secret|Carry on as before/);
});

test("the host removes someone and renews the link, and the role passes on when the host leaves @slow", async ({
  newPerson,
}) => {
  const [ann, ben] = [await newPerson(), await newPerson()];
  await ann.open();
  const oldLink = await ann.host("Ann");
  await ben.join(oldLink, "Ben", "Watch");
  await ann.press("Remove Ben");
  await expect(ben.dialog).toContainText("The host has removed you");
  await ann.press("Renew link");
  await ann.press("Really end the old link?");
  await expect(ann.panel).toContainText("This link is new.");
  const link = await ann.page.getByLabel("Table link").inputValue();
  await ben.follow(new URL(oldLink).hash);
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.press("Sit down");
  await expect(ben.dialog).toContainText("This link no longer admits anyone");
  await ben.follow(new URL(link).hash);
  await ben.page.getByLabel("Your name").fill("ann");
  await ben.press("Sit down");
  await expect(ben.dialog).toContainText("already has that name");
  expect(await violations(ben.page)).toEqual([]);
  await ben.enter("Ben", "Sit down");
  await ann.open();
  await expect(ann.page).toHaveURL(link);
  await expect(ann.player("Ben")).toBeVisible();
  await ann.press("Leave");
  await expect(ben.tableNews).toHaveText("Ann has left. You are now the host.");
  await expect(ben.button("Add bot")).toBeVisible();
});

test("another version of the protocol asks for a reload, which keeps the seat @slow", async ({
  newPerson,
}) => {
  const ann = await newPerson();
  let isOutdated = false;
  await ann.page.routeWebSocket(TABLE_SOCKET, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      server.send(isOutdated ? inAnotherVersion(String(text)) : text);
    });
  });
  await ann.open();
  await ann.host("Ann");
  isOutdated = true;
  await ann.reload();
  await expect(ann.dialog).toContainText("Reload the page");
  isOutdated = false;
  await ann.press("Reload");
  await expect(ann.player("Ann")).toBeVisible();
});

test("a static host offers the computer, whose race runs in the page", async ({ page, site }) => {
  const player = new Person(page, site);
  const failures: string[] = [];
  page.on("response", (response) => response.ok() || failures.push(response.url()));
  page.on("websocket", (socket) => failures.push(socket.url()));
  await player.freezeTime();
  await player.open("#deal=617&moves=8a");
  await player.openFromMenu("Play with friends");
  await expect(player.dialog).toContainText("Playing with friends needs a host");
  await expect(player.button("Start table")).toBeHidden();
  await player.choose("Sharp");
  await player.press("Start race");
  await page.clock.runFor(5200);
  await expect(player.title).toHaveText("Your race");
  await player.keys("1a");

  await player.openFromMenu("Help");
  await page.clock.fastForward(20_000);
  await player.reload();
  await expect(player.clock).toHaveText("0:20");
  await expect(player.moves).toHaveText("1");
  await expect(player.player("Sharp bot")).toBeVisible();
  await page.clock.fastForward(280_000);
  await expect(player.page.getByRole("alert")).toContainText("The computer won");
  await expect(player.panel).toBeHidden();
  await expect(player.button("Rematch")).toBeVisible();
  await player.press("Back to my game");
  await expect(player.title).toHaveText("Deal #617");
  expect(failures).toEqual([]);
});
