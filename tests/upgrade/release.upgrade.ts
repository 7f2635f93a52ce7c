/** scripts/test-upgrade builds the release, and names its site and server in the environment. */
import { Device, expect, test } from "../support/accounts";
import { storedGame } from "../support/protocols";
import { expectFigures } from "../support/records";

test.use({
  firstBuild: {
    server: String(process.env.RELEASED_SERVER),
    site: String(process.env.RELEASED_SITE),
  },
});

test("an open page is led to reload, and keeps its games, settings, statistics, account and seat", async ({
  newPerson,
  server,
}) => {
  const ann = await newPerson({ serviceWorkers: "allow" });
  const device = new Device(ann.page, server.url);
  const html = device.page.locator("html");

  const { link, released, otherTab } = await test.step("use the release", async () => {
    await device.open("tables.html#deal=1");
    await device.page.waitForFunction(
      () => navigator.serviceWorker.controller?.state === "activated",
    );
    await device.keys("1a");
    await device.follow("#deal=617");
    await device.keys("8a 8b 8h u u");
    await device.setSwitch("Hide the clock");
    await device.create("ann");
    await device.expectSync("account");
    await expectFigures(device, { Played: 2 });
    const otherTab = await device.newTab(server.url);
    await otherTab.expectSync("account");
    const link = await ann.host("Ann");
    return { link, released: String(await html.getAttribute("data-build")), otherTab };
  });

  await server.kill();
  await server.start();

  await test.step("the table and the account both ask for a reload", async () => {
    await expect(ann.dialog).toContainText("Reload the page", { timeout: 60_000 });
    await otherTab.keys("Control+y");
    await expect(otherTab.card("KS")).toHaveAttribute("data-pile", "b");
    await otherTab.openAccount();
    await expect(otherTab.dialog).toContainText(/reload/i);
    await otherTab.page.close();
    await ann.press("Reload");
    await expect(html).not.toHaveAttribute("data-build", released);
  });

  await test.step("all is still there, with the move that the server refused", async () => {
    await expect(ann.player("Ann")).toBeVisible();
    await expect(device.clock).toBeHidden();
    await expect(device.card("KS")).toHaveAttribute("data-pile", "b");
    await device.keys("Control+y");
    await expect(device.card("AS")).toHaveAttribute("data-pile", "h");
    await device.expectSync("account");
    expect((await storedGame(device.page)).total).toBe(7);
    expect(await device.recentGames()).toEqual([expect.stringContaining("Deal #1 1 move")]);
    await expectFigures(device, { Played: 2 });

    const ben = await newPerson();
    await ben.join(link, "Ben", "Watch");
    await expect(ben.moves).toHaveText("7");
  });

  await test.step("the new build works offline", async () => {
    await server.kill();
    await device.reload();
    await expectFigures(device, { Played: 2 });
  });
});
