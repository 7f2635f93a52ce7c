import { expect } from "@playwright/test";
import { type Device, PASSWORD } from "./accounts";
import { violations } from "./axe";
import { BEFORE_A_BLUNDER, BEFORE_A_DEAD_END, READY_TO_FINISH, WIN_617 } from "./games";
import type { Words } from "./languages";
import { controlsOutside, cutOffText, overlaps } from "./overflow";
import { addGames } from "./records";
import { win } from "./solver";

/** What the tour types or is shown, in any language. */
const NAME = "Щ".repeat(24);
const USERNAME = "0042";

/** Checks each screen for overflow at each size, and with axe at the first. */
export async function checkEveryScreen(
  device: Device,
  words: Words,
  sizes: [width: number, height: number][],
  alsoCheck?: (screen: string, width: number) => Promise<void>,
) {
  const { page } = device;
  await tour(device, words, async (screen) => {
    for (const [index, [width, height]] of sizes.entries()) {
      await page.setViewportSize({ width, height });
      // The board is laid out in the frame after it has been measured.
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      const where = `${screen} at ${width} px`;
      if (index === 0) expect.soft(await violations(page), where).toEqual([]);
      expect.soft(await cutOffText(page), where).toEqual([]);
      expect.soft(await controlsOutside(page), where).toEqual([]);
      expect.soft(await overlaps(page), where).toEqual([]);
      await alsoCheck?.(screen, width);
    }
  });
}

/** Stores a second copy of the game of BEFORE_A_BLUNDER, as a tab does that has played on by itself. */
async function forkGame(device: Device) {
  await device.page.evaluate(() => {
    const [key, text] =
      Object.entries<string>(localStorage).find(([, text]) => text.includes("776850")) ?? [];
    const [own, rival] = [String(key).slice(-18, -2), "0123456789abcdef"];
    localStorage.setItem(String(key).replace(own, rival), String(text).replace(own, rival));
    dispatchEvent(new Event("storage"));
  });
}

/** Goes through every screen in any language, and calls `look` at each. */
async function tour(device: Device, words: Words, look: (screen: string) => Promise<void>) {
  const { page, dialog } = device;
  // The page may take a quick second click for half of a double one, but never a key.
  const press = (name: string, within = page.locator("body")) =>
    within.getByRole("button", { name }).first().press("Enter");
  const pressInDialog = (id: string) => press(words(id), dialog);
  const see = async (screen: string, selector: string) => {
    await expect(page.locator(selector).first(), screen).toBeVisible();
    await look(screen);
  };
  const close = async () => {
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  };
  const open = async (
    id: string,
    selector: string,
    from = ".menu-bar > button",
    through?: string,
  ) => {
    await page.locator(from).press("Enter");
    if (through) await pressInDialog(through);
    await pressInDialog(id);
    await expect(dialog).toHaveAccessibleName(words(id));
    await expect(dialog.locator(selector).first()).toBeVisible();
    await unfold();
    await look(id);
  };
  const unfold = () =>
    dialog.locator("details").evaluateAll((all: HTMLDetailsElement[]) => {
      for (const details of all) details.open = true;
    });
  const leaveExercise = () => page.locator(".way-back").press("Enter");

  await see("first-visit", ".tools .pill");
  await page.locator(".menu-bar > button").press("Enter");
  await see("menu", ".menu");
  await close();
  await page.locator(".deal-button").press("Enter");
  await dialog.locator("#deal-name").fill("0");
  await page.keyboard.press("Enter");
  await unfold();
  await see("chooser", "#deal-error");
  await close();
  for (const [id, selector] of [
    ["settings", ".settings"],
    ["help", ".pictures"],

    ["share", "textarea"],
    ["learn", ".level"],
  ]) {
    await open(id, selector);
    await close();
  }
  await open("keys", "dl", undefined, "help");
  await close();
  await open("backup", ".file", undefined, "settings");
  await close();
  await open("open_or_paste", "textarea", ".deal-button");
  await dialog.locator("textarea").fill("#deal=617&moves=8a,8a");
  await see("paste-error", "dialog .error");
  await close();

  await device.follow("#lesson=9");
  await see("lesson", ".exercise");
  await device.follow("#lesson=3");
  await expect(device.card("KH")).toHaveAttribute("data-pile", "1");
  await device.keys("1a");
  await see("lesson-mistake", ".exercise[data-status=wrong]");
  await device.follow("#puzzle=12");
  await press(words("solution"));
  await see("puzzle", ".exercise button");
  await leaveExercise();

  await device.follow("#deal=617");
  await device.keys("8a 8b");
  await see("offer", ".tools .icon-button");
  await device.keys("u u");
  await device.follow("#deal=2");
  await device.keys("8a 1a");
  await see("refusal", "[data-refused]");
  await device.keys("Escape t");
  await see("hint", "[data-testid=hint]");
  await device.keys("a");
  await see("held-card", "[data-target]");
  await device.keys("Escape");
  await press(words("show_me"));
  await see("cost", "dialog .advice");
  await pressInDialog("go_on");
  await see("playback", ".speed");
  await press(words("take_over"));
  await device.keys("n");
  await see("new-game", "dialog .facts");
  await close();
  await device.follow("#deal=2");
  await see("resume", "dialog .facts");
  await close();
  await device.follow(BEFORE_A_BLUNDER);
  await device.keys("68");
  await see("lost", "[data-is-lost] .chip");
  await press(words("why"));
  await see("review", ".wrong-turn .card.marked");
  await pressInDialog("find_better_move");
  await see("second-try", ".exercise");
  await leaveExercise();
  await close();
  await forkGame(device);
  await press(words("save_options"));
  await see("save-options", ".fork-option");
  await dialog.locator(".fork-option button").first().press("Enter");
  await expect(dialog).toBeHidden();
  await device.follow(BEFORE_A_DEAD_END);
  await device.keys("25");
  await expect(page.locator("[data-outcome=lost] .chip").first()).toBeVisible();
  await see("dead-end", "[data-outcome=lost]");
  await device.follow("#deal=0");
  await see("bad-link", ".notice");
  await press(words("dismiss"));
  await device.follow("#deal=1&game=seahaven");
  await see("seahaven", "[data-verdict$=winnable]");
  await open("help", "ul");
  await close();
  await device.follow(READY_TO_FINISH);
  await see("auto-finish", ".finish");

  const moves = WIN_617.replaceAll(" ", ",");
  await device.follow(`#deal=617&challenge=94&by=${NAME}&line=${moves}`);
  await pressInDialog("start_over");
  await see("challenge", ".banner");
  await device.rattleOff(WIN_617);
  await see("challenge-won", ".versus");
  await press(words("watch_replay"), device.outcome);
  await see("replay", ".replay");
  await close();
  await press(words("reply"), device.outcome);
  await see("reply", "#challenge-link");
  await close();
  await device.follow(`#deal=617&cells=4&moves=${moves}`);
  await see("won", "[data-outcome=won] .shortest-win button");
  await page.locator(".menu-bar > button").press("Enter");
  await pressInDialog("todays_deal");
  await device.keys("1a u");
  await win(device);
  await see("daily-won", ".week .gold");
  await open("race_computer", ".computer", ".deal-button");
  await close();
  await device.follow("#deal=39&cells=4");
  await pressInDialog("start_over");
  await device.keys("7a 1c cb 7c 7d 25");
  await expect(page.locator("[data-outcome=lost] .chip").first()).toBeVisible();
  await press(words("play_again"));
  await addGames(device, 45);
  await open("my_games", ".won");
  await close();
  await open("statistics", ".habit");
  for (const [id, selector] of [
    ["tab_daily", ".calendar"],
    ["tab_numbers", ".numbers"],
  ]) {
    await device.choose(words(id));
    await see(id, `dialog ${selector}`);
  }
  await close();

  await open("account", "#username");
  await dialog.locator("#username").fill(USERNAME);
  await pressInDialog("create_account");
  await dialog.locator("#new-password").fill("password123");
  await page.keyboard.press("Enter");
  await see("create-account", "dialog .error");
  await dialog.locator("#new-password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await see("recovery-code", ".recovery-code");
  await pressInDialog("code_kept");
  await see("signed-in", ".account-home[aria-busy=false]");
  await pressInDialog("delete_account");
  await see("delete-account", "#current-password");
  await close();

  await open("play_with_friends", "#your-name");
  await dialog.locator("#your-name").fill(NAME);
  await page.keyboard.press("Enter");
  await press(words("add_bot"));
  await see("table", ".people li + li");
  await press(words("start_race"));
  await see("race", ".finish-race");
}
