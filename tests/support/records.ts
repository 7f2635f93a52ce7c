import { expect } from "@playwright/test";
import type { Table } from "./table";

/** Stores so many finished games on deals 1 and up. Every tenth is lost. */
export function addGames(table: Table, games: number) {
  return table.page.evaluate(async (games) => {
    const game = (_: unknown, index: number) => {
      const id = BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n)
        .toString(16)
        .padStart(16, "0");
      const [at, moves] = [1_700_000_000_000 + index * 600_000, 80 + (index % 41)];
      const result =
        index % 10 === 9 ? `lost ${at} 20 9000 4` : `won ${at} ${moves} ${moves * 2000} 4 first`;
      return `${id} begun ${at} deal=${index + 1}\n${id} rated Medium 78\n${id} ${result}\n`;
    };
    const opening = indexedDB.open("freecell-statistics", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("facts");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    // The page reads every record, whatever its key.
    const transaction = opening.result.transaction("facts", "readwrite");
    transaction.objectStore("facts").put(Array.from({ length: games }, game).join(""), "added");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, games);
}

/** Opens the statistics, waits for these figures, and closes them. */
export async function expectFigures(table: Table, expected: Record<string, number | string>) {
  await table.openFromMenu("Statistics");
  for (const [name, value] of Object.entries(expected)) {
    const term = table.page.getByText(name, { exact: true });
    await expect(
      table.dialog.locator(".tiles > div", { has: term }).locator("dd"),
      name,
    ).toHaveText(value.toLocaleString("en"));
  }
  await table.press("Close");
}
