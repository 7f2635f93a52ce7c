import { PASSWORD, expect, test } from "./support/accounts";
import { violations } from "./support/axe";
import { expectFigures } from "./support/records";

test("a deleted account's games go to no other name unasked, and stay within reach", async ({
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
  await expect(phone.button("Sign in again")).toBeVisible();
  await phone.create("annie");
  await expect(phone.moves).toHaveText("0");
  await phone.openAccount();
  await expect(phone.dialog).toContainText("The account ann no longer exists");
  expect(await violations(phone.page)).toEqual([]);
  await phone.press("Add them to mine");
  await expect(phone.dialog).toContainText("They are now in Recent games");
  await phone.press("Close");
  expect(await phone.recentGames()).toHaveLength(1);
  await expectFigures(phone, { Played: 1 });
});

test("a reset whose reply is lost says that it worked, and shows a new code", async ({
  newDevice,
}) => {
  const [desk, phone] = await Promise.all([newDevice(), newDevice("#account")]);
  const code = await desk.create("ann");
  await phone.page.route("**/account/recover", async (route) => {
    await route.fetch({
      headers: { ...route.request().headers(), origin: new URL(route.request().url()).origin },
    });
    await route.abort();
  });
  await phone.press("Forgot your password?");
  await phone.submit("Reset password", {
    Username: "ann",
    "Recovery code": code,
    "New password": "eight long columns",
  });
  await expect(phone.dialog).toContainText("The password is reset");
  expect(await phone.takeCode()).not.toBe(code);
  await expect(phone.dialog).toContainText("Signed in as ann");
});
