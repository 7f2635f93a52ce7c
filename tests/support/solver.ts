import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import type { Table } from "./table";
import { program } from "./tables";

/** The line that par is measured by. */
export const shortLine = (deal: string, game = "freecell") => line(deal, "--game", game, "--short");

export const shortestLine = (deal: string) => line(deal, "--optimal");

function line(...game: string[]) {
  const options = ["solve", ...game, "--json"];
  const output = execFileSync(program("freecell"), options, { encoding: "utf8" });
  return (JSON.parse(output) as { moves: string }).moves;
}

interface Puzzle {
  puzzle: number;
  board: string;
  goal: string;
  moves: string;
}

export function puzzles() {
  const output = execFileSync(program("freecell"), ["puzzle", "1-1000", "--json"], {
    encoding: "utf8",
  });
  const lines = output.trim().split("\n");
  return lines.map((line) => JSON.parse(line) as Puzzle);
}

/** The source's key is pressed once for each card of a run, and the tenth column's is 0. */
function asKeys(moves: string) {
  return moves
    .replaceAll("10", "0")
    .replace(
      /(\d)(\d)v(\w)/g,
      (_, from: string, to: string, count: string) => from.repeat(parseInt(count, 16)) + to,
    );
}

/** Wins the open deal by keys, with the solver's line unless another is given. */
export async function win(table: Table, given?: string) {
  const moves = given ?? shortLine((await table.saved()).deal);
  await table.rattleOff(asKeys(moves));
  await expect(table.outcome).toHaveAttribute("data-outcome", "won");
}
