/** All that the tests know of the routes and messages between the page and the server. */
import type { Page, Request } from "@playwright/test";

interface Save {
  moves: string;
  total: number;
}

export const TABLE_SOCKET = /socket$/;

/** Makes a table's greeting one of a version that no server speaks. */
export const inAnotherVersion = (message: string) =>
  message.replace(/"version":\d+/, '"version":0');

export const ACCOUNT_PATH = "account/v2";

export const isForAccount = (url: string) => url.includes("/account/");

/** The account's current game, asked for as the page would, with its cookie. */
export async function storedGame(page: Page) {
  const reply = await page.evaluate(async (path) => {
    const account = localStorage.getItem("freecell:owner")?.slice(1) ?? "";
    const headers = { "content-type": "application/json", "freecell-account": account };
    const body = JSON.stringify({ type: "sync" });
    return (await fetch(path, { method: "POST", headers, body })).text();
  }, ACCOUNT_PATH);
  const { checkpoints } = JSON.parse(reply) as { checkpoints: { save: string }[] };
  return JSON.parse(String(checkpoints.pop()?.save)) as Save;
}

export function gameSentBy(request: Request) {
  const { game } = request.postDataJSON() as { game?: string | null };
  return game ? (JSON.parse(game) as Save) : undefined;
}
