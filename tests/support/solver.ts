import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import type { Table } from "./table";
import { program } from "./tables";

/** The line that par is measured by. */
export function shortLine(deal: string) {
  const output = execFileSync(program("freecell"), ["solve", deal, "--short", "--json"], {
    encoding: "utf8",
  });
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

/** Wins the open deal by keys, with the solver's line unless another is given. */
export async function win(table: Table, line?: string) {
  const title = await table.title.innerText();
  const moves = line ?? shortLine(title.replace(/Deal |[ #]/g, ""));
  // The source's key is pressed once for each card of a run.
  await table.rattleOff(
    moves.replace(
      /(\d)(\d)v(\w)/g,
      (_, from: string, to: string, count: string) => from.repeat(parseInt(count, 16)) + to,
    ),
  );
  await expect(table.outcome).toHaveAttribute("data-outcome", "won");
}
