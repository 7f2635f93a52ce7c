import { readFileSync } from "node:fs";
import type { Table } from "./support/table";
import { expect, test } from "./support/test";

const VERSION_1 = readFileSync("crates/engine/tests/fixtures/save-v1.json", "utf8");
const VERSION_1_KEY = "freecell:game:35076b97b8041bf8:26f904a69c4a301e.0";

/** Stores an item before the page's first load only. */
function seed(table: Table, key: string, text: string) {
  return table.page.addInitScript(
    ([key, text]) => {
      if (localStorage.length === 0) localStorage.setItem(key, text);
    },
    [key, text],
  );
}

test("a version 1 save and version 1 settings open whole", async ({ table }) => {
  await table.freezeTime();
  await seed(table, VERSION_1_KEY, VERSION_1);
  await table.page.addInitScript(
    (settings) => void Object.assign(localStorage, JSON.parse(settings)),
    readFileSync("tests/fixtures/settings-v1.json", "utf8"),
  );
  await table.open();
  await expect(table.dealButton).toHaveText(/^MS #24.*linear$/);
  await expect(table.moves).toHaveText("7");
  await expect(table.clock).toHaveText("1:23");
  await expect(table.clock).toBeHidden();
  await expect(table.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(table.button("Redo")).toBeEnabled();
  await table.keys("Escape");
  await table.openFromMenu("Settings");
  for (const label of [
    "Send cards home",
    "One-tap",
    "Mark",
    "Four-colour",
    "Left-",
    "Fast",
    "Sounds",
  ]) {
    await expect(table.dialog.getByLabel(label)).toBeChecked();
  }
  await expect(table.dialog.getByLabel("Single-key")).not.toBeChecked();
  await table.press("Close");
  await table.newGame();
  await expect(table.dealButton).toHaveText(/^Shuffle.*Medium · 3 cells · linear$/);
  await expect(table.verdict).toHaveAttribute("data-verdict", "unasked");
});

test("unfinished games wait in a list, to be resumed or removed", async ({ table }) => {
  await table.open("#deal=1&moves=1a");
  await table.follow("#deal=2");
  await table.follow("#deal=3&moves=1a,2b");
  await table.newGame();
  await table.openFromMenu("My games");
  const rows = table.dialog.getByRole("listitem");
  await expect(rows).toHaveText([/Deal #3 2 moves/, /Deal #1 1 move/]);
  await rows.first().getByRole("button", { name: "Remove", exact: true }).click();
  await table.press("Put back");
  await expect(rows).toHaveText([/Deal #3.*Resume/, /Deal #1/]);
  await table.press("Remove");
  await expect(rows).toHaveText([/Deal #3.*Removed/, /Deal #1/]);
  await table.press("Resume");
  await expect(table.title).toHaveText("Deal #1");
  await table.reload();
  expect(await table.recentGames()).toEqual([]);
});

test("a damaged save is reported and kept untouched", async ({ table }) => {
  const text = VERSION_1.slice(0, 200);
  await seed(table, VERSION_1_KEY, text);
  await table.open();
  await expect(table.notices).toContainText("damaged");
  await table.play("1a");
  await table.newGame();
  await table.press("Details");
  const download = table.page.waitForEvent("download");
  await table.press("Download");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(text);

  await table.reload();
  await expect(table.notices).toHaveCount(0);
  expect(await table.page.evaluate((key) => localStorage.getItem(key), VERSION_1_KEY)).toBe(text);
});

test("with storage blocked, play goes on under a notice", async ({ table }) => {
  await table.page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await table.open("#deal=617");
  await expect(table.notices).toContainText("not being saved: this browser blocks storage");
  await table.play("8a 8b");
  await table.setSwitch("Show the clock", false);
  await expect(table.clock).toBeHidden();
  await table.newGame();
  expect(await table.recentGames()).toEqual([expect.stringContaining("Deal #617 2 moves")]);
});

test("with storage full, play goes on, and saving resumes with room", async ({ table, newTab }) => {
  await table.open("#deal=617&moves=8a");
  await table.page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await table.play("8b");
  await expect(table.notices).toContainText("not being saved: this browser’s storage is full");
  await table.reload();
  await expect(table.moves).toHaveText("2");

  await table.page.evaluate(() => {
    localStorage.removeItem("filler");
  });
  await table.play("8h");
  await expect(table.notices).toHaveCount(0);
  const other = await newTab();
  await other.open();
  await expect(other.moves).toHaveText("3");
});
