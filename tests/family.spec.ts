import { shortLine } from "./support/solver";
import { expect, test } from "./support/test";

const GAMES = [
  { game: "bakers", title: "Baker’s Game", deal: "ms2" },
  { game: "eight-off", title: "Eight Off", deal: "ms1" },
  { game: "seahaven", title: "Seahaven Towers", deal: "ms1" },
  { game: "forecell", title: "ForeCell", deal: "ms3" },
];

test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

for (const { game, title, deal } of GAMES) {
  test(`${title} is won by taps at 320 px, across a reload @slow`, async ({ table }) => {
    const moves = shortLine(deal, game).split(" ");
    const [first, second] = [moves.slice(0, 30).join(" "), moves.slice(30).join(" ")];
    await table.open(`#deal=${deal}&game=${game}`);
    await expect(table.dealButton).toContainText(title);
    await table.play(first, table.taps);
    await table.reload();
    await expect(table.verdict).toHaveAttribute("data-verdict", "winnable");
    await table.play(second, table.taps);
    await expect(table.outcome).toHaveAttribute("data-outcome", "won");
  });
}

test("a chosen game is dealt winnable, explained in Help, and counted apart @slow", async ({
  table,
}) => {
  await table.open("#deal=617");
  await table.dealButton.click();

  await table.dialog.getByRole("radio", { name: "Seahaven Towers" }).check();
  await table.dealAtRandom();
  await expect(table.dealButton).toContainText("Seahaven Towers");
  await expect(table.verdict).toHaveAttribute("data-verdict", "winnable");
  await table.play("10a", table.taps);

  await table.openFromMenu("Help");
  await expect(table.dialog).toContainText("Only a king, or its run, may start an empty one.");
  await table.press("Close");
  await table.openFromMenu("Statistics");
  await expect(table.dialog).toContainText("Played1");
  await table.dialog.getByRole("combobox").selectOption({ label: "FreeCell" });
  await expect(table.dialog).not.toContainText("Played1");
});
