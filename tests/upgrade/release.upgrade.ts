/** scripts/test-upgrade builds the release, and names its site in RELEASED_SITE. */
import { Device, expect, test } from "../support/accounts";
import { expectFigures } from "../support/records";

const buildOf = (device: Device) => device.page.locator("html").getAttribute("data-build");

test("a browser updates with its games, settings, statistics, account and seat", async ({
  newPerson,
  server,
}) => {
  await server.restartWith(String(process.env.RELEASED_SITE));
  const ann = await newPerson({ serviceWorkers: "allow" });
  const device = new Device(ann.page, server.url);
  await device.open("tables.html#deal=1");
  await device.page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === "activated",
  );
  const released = await buildOf(device);
  await device.keys("1a");
  await device.follow("#deal=617");
  await device.keys("8a 8b u");
  await device.setSwitch("Hide the clock");
  await device.create("ann");
  await device.expectSync("account");
  await expectFigures(device, { Played: 2 });
  const link = await ann.host("Ann");

  await server.restartWith("dist");
  await expect(async () => {
    await device.page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await device.reload();
    expect(await buildOf(device)).not.toBe(released);
  }).toPass();

  await expect(ann.player("Ann")).toBeVisible();
  await expect(device.clock).toBeHidden();
  await device.keys("Control+y");
  await expect(device.card("KS")).toHaveAttribute("data-pile", "b");
  await device.expectSync("account");
  expect((await device.checkpoint()).total).toBe(4);
  expect(await device.recentGames()).toEqual([expect.stringContaining("Deal #1 1 move")]);
  await expectFigures(device, { Played: 2 });

  const ben = await newPerson();
  await ben.join(link, "Ben", "Watch");
  await expect(ben.moves).toHaveText("4");

  await server.kill();
  await device.reload();
  await expectFigures(device, { Played: 2 });
});
