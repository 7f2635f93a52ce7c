import { type Device, KEEP_STATISTICS, expect, test } from "./support/accounts";
import { WIN_617 } from "./support/games";
import { addGames, expectFigures } from "./support/records";

async function giveUp(device: Device, deal: string) {
  await device.follow(`#deal=${deal}`);
  await device.keys("1a");
  await device.newGame("Give up");
}

async function factsOnServer(device: Device, kind = "") {
  const backup = JSON.parse((await device.post("export", {})).text) as string;
  return backup.split("\n").filter((line) => line.startsWith("fact ") && line.includes(kind));
}

test("statistics stay in each browser with the switch off, and merge exactly with it on", async ({
  newDevice,
}) => {
  const [desk, phone] = await Promise.all([newDevice("#deal=617"), newDevice()]);
  // More than one request holds. The first 300 are on both, as after restoring a backup.
  await addGames(desk, 700);
  await addGames(phone, 300);
  await giveUp(phone, "ms1");
  await desk.keys("8a");
  await desk.create("ann");
  await desk.expectSync("account");
  await phone.signIn("ann");
  await expect(phone.title).toHaveText("Deal #617");
  await phone.rattleOff(WIN_617.slice(3));
  await phone.expectSync("account");
  await desk.comeBack();
  await expect(desk.outcome).toBeVisible();
  await expectFigures(desk, { Played: 701, Won: 630, Lost: 70 });
  await expectFigures(phone, { Played: 302, Won: 271, Lost: 31 });
  expect(await factsOnServer(desk)).toEqual([]);
  await desk.openFromMenu("Statistics");
  await expect(desk.page.getByText("this device only")).toBeVisible();
  await desk.press("Close");

  await desk.keepStatistics(true);
  await desk.comeBack();
  const merged = { Played: 702, Won: 631, Lost: 71 };
  for (const device of [phone, desk, phone]) {
    await device.comeBack();
    await expectFigures(device, merged);
  }
  await phone.openAccount();
  await expect(phone.page.getByLabel(KEEP_STATISTICS)).toBeChecked();
  await phone.press("Close");
  expect(await factsOnServer(desk, " won ")).toHaveLength(631);

  await phone.keepStatistics(false);
  await giveUp(desk, "ms2");
  await desk.expectSync("account");
  await phone.comeBack();
  await expectFigures(desk, { Played: 703, Lost: 72 });
  await expectFigures(phone, merged);
  expect(await factsOnServer(desk)).toEqual([]);
});

test("a reset reaches every device, but spares what the account has yet to hear of", async ({
  newDevice,
}) => {
  const [desk, phone] = await Promise.all([newDevice(), newDevice()]);
  await addGames(desk, 5);
  await desk.create("ann", { keepsStatistics: true });
  await phone.signIn("ann");
  await phone.comeBack();
  await expectFigures(phone, { Played: 5 });

  await phone.setOffline(true);
  for (const device of [phone, desk]) {
    await device.openFromMenu("Statistics");
    await device.press("Reset statistics");
    await expect(device.dialog).toContainText("every device");
    await device.press("Erase for good");
  }
  await expect(phone.dialog).toContainText("The server cannot be reached.");
  await expect(desk.dialog.locator("dd").first()).toHaveText("0");
  for (const device of [phone, desk]) await device.press("Close");
  await giveUp(phone, "ms1");
  await expectFigures(phone, { Played: 6 });

  await phone.setOffline(false);
  await expectFigures(phone, { Played: 1, Lost: 1 });
  await desk.comeBack();
  await expectFigures(desk, { Played: 1, Lost: 1 });
});
