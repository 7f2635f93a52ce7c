import { readFileSync, writeFileSync } from "node:fs";
import { WIN_617 } from "./support/games";
import { addGames, expectFigures } from "./support/records";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const BACKUP_1 = readFileSync("crates/records/tests/fixtures/backup-v1.txt", "utf8");

async function download(table: Table, button: string) {
  const file = table.page.waitForEvent("download");
  await table.press(button);
  return readFileSync(await (await file).path(), "utf8");
}

let uploads = 0;

function upload(table: Table, contents: string | Buffer) {
  const file = test.info().outputPath(`upload-${++uploads}.txt`);
  writeFileSync(file, contents);
  return table.dialog.locator("[type=file]").setInputFiles(file);
}

test("links to the deal, the position and the whole game open as such", async ({
  table,
  context,
  browser,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open("#deal=617&cells=3&rule=linear");
  const dealt = await table.piles();
  await table.keys("8a 8b 8h");
  await table.openFromMenu("Share");
  for (const [part, piles, moves] of [
    ["This deal", dealt, "0"],
    ["This position", await table.piles(), "0"],
    ["Whole game", await table.piles(), "3"],
  ] as const) {
    await table.choose(part);
    await table.press("Copy");
    await expect(table.dialog).toContainText("Copied.");
    const link = await table.page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain(`${site}#`);
    const friend = new Table(await browser.newPage(), link);
    await friend.open();
    expect(await friend.piles()).toEqual(piles);
    await expect(friend.moves).toHaveText(moves);
    await expect(friend.dealButton).toContainText("3 cells · linear");
    await friend.page.close();
  }
});

test("the share sheet is used where there is one, and no clipboard is no dead end @slow", async ({
  table,
  site,
}) => {
  await table.page.addInitScript(`
    navigator.share = async (data) => { window.shared = data.url };
    Object.defineProperty(navigator, "clipboard", {});
    delete Navigator.prototype.clipboard;`);
  await table.open("#deal=617");
  await table.openFromMenu("Share");
  await table.press("Share…");
  expect(await table.page.evaluate("shared")).toBe(`${site}#deal=617`);
  await table.press("Copy");
  await expect(table.dialog).toContainText("Select the text above");
  await expect(table.dialog.getByRole("textbox")).toHaveValue(`${site}#deal=617`);
});

test("an exported board or solution opens again, also as Notepad saves it @slow", async ({
  table,
}) => {
  await table.open("#deal=617&moves=8a,8b,8h");
  const piles = await table.piles();
  await table.openFromMenu("Share");
  await table.choose("Text");
  await table.choose("This position");
  const board = await download(table, "Download");
  await table.choose("Whole game");
  const solution = await download(table, "Download");
  await table.press("Close");
  await table.newGame("Give up");

  for (const [text, title] of [
    [board, "Custom board"],
    [solution, "Deal #617"],
  ]) {
    await table.openFromMenu("Open or paste");
    await upload(table, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
    await table.press("Open");
    await expect(table.title).toHaveText(title);
    expect(await table.piles()).toEqual(piles);
  }
});

test("pasted moves name their dialect, which can be changed, or their slip", async ({ table }) => {
  await table.open("#deal=617");
  await table.openFromMenu("Open or paste");
  const [field, message] = [table.dialog.getByRole("textbox"), table.dialog.locator(".message")];
  await field.fill("8a 8b");
  await expect(message).toContainText("2 moves · every move is written");
  await table.choose("Shortened");
  await expect(message).toContainText("4 moves · shortened");
  await table.choose("Either");
  await field.fill("8a 8b\n<b>8h</b> 1a 2c");
  await expect(message).toContainText("Move 3 (“<b>8h</b>”)");
  await expect(table.button("Open")).toBeDisabled();
  await upload(table, "8a ".repeat(400_000));
  await expect(message).toContainText("over 1 MB");
  await field.fill(`My win\n${WIN_617}`);
  await table.press("Open");
  await expect(table.outcome).toContainText("Not counted as a win");
  await expectFigures(table, { Played: 0 });
});

test("board text names unusual rules on its first line @slow", async ({ table }) => {
  await table.open("#deal=617&cells=3");
  await table.openFromMenu("Share");
  await expect(table.dialog.getByRole("note")).toBeHidden();
  await table.choose("Text");
  await expect(table.dialog.getByRole("note")).toContainText("first line names the rules");
  await expect(table.dialog.getByRole("textbox")).toHaveValue(/^FreeCell, 3 cells\n/);
});

test("a backup merges into another browser, twice, with nothing lost or doubled", async ({
  table,
  browser,
  site,
}) => {
  await table.open("#deal=617");
  await addGames(table, 30);
  await table.setSwitch("Four-colour deck");
  await table.keys("8a 8b u");
  await table.openFromMenu("Backup");
  const backup = await download(table, "Save a backup");

  const other = new Table(await browser.newPage(), site);
  await other.open("#deal=5");
  await addGames(other, 10);
  await other.keys("1a");
  const restore = async (added: string) => {
    await other.openFromMenu("Backup");
    await upload(other, backup);
    await expect(other.dialog).toContainText(`${added} added. The statistics of 31 games`);
    await other.press("Close");
    await expectFigures(other, { Played: 32, Won: 27 });
  };
  await restore("1 unfinished game");
  await expect(other.page.locator("html")).toHaveAttribute("data-four-colours", "on");
  await other.follow("#deal=617");
  await other.press("Resume");
  await other.press("Redo");
  await restore("0 unfinished games");
  await expect(other.moves).toHaveText("4");
  expect(await other.recentGames()).toEqual([expect.stringContaining("Deal #5 1 move")]);
  await other.page.close();
});

test("a wrong, damaged or oversized backup changes nothing, and version 1 opens @slow", async ({
  table,
}) => {
  await table.open();
  await table.openFromMenu("Backup");
  const stored = () =>
    table.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key !== "freecell:copied")
        .sort(),
    );
  const before = await stored();
  for (const [contents, cause] of [
    [readFileSync("assets/app-icon-192.png"), "not a FreeCell backup"],
    [BACKUP_1.slice(0, -60), "its end is missing"],
    [BACKUP_1.replace(" 93 ", " 39 "), "it has been changed"],
    [BACKUP_1.replace("backup 1", "backup 7"), "newer version"],
    [Buffer.alloc(50_000_001), "over 50 MB"],
  ] as const) {
    await upload(table, contents);
    await expect(table.dialog).toContainText(new RegExp(`${cause}.* Nothing has changed`));
  }
  expect(await stored()).toEqual(before);
  await table.press("Close");
  await expectFigures(table, { Played: 0 });

  await table.openFromMenu("Backup");
  await upload(table, BACKUP_1);
  await expect(table.moves).toHaveText("7");
  await table.press("Close");
  await expectFigures(table, { Played: 3, Won: 1, Lost: 1, "Typical time": "4:47" });
});
