import { setTimeout } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import { Typist } from "./typist";

const RANKS = "A23456789TJQK";
const MOVE = /^h?(10|\w)(10|\w)(?:v(\w))?$/;
const REPEATS = ["Undo", "Redo", "Hint", "Step", "Next move"];

const IN_CHOOSER = ["Open or paste", "Race the computer"];

export interface Point {
  x: number;
  y: number;
}

interface Saved {
  id: string;
  deal: string;
  board: string;
  rule: string;
  cells: number;
  total: number;
  moves: string;
  cursor: number;
  aids: string;
  playedAt: number;
}

export type Gesture = (from: Point, to: Point) => Promise<void>;

/** The game as a player meets it, reached through the page hooks and accessible names. */
export class Table {
  private isFrozen = false;
  private lastPress?: Point & { at: number };

  constructor(
    readonly page: Page,
    private readonly site: string,
  ) {}

  async open(link = "") {
    await this.page.goto(this.site + link);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Opens a link in the running page, and waits until the page has taken it. */
  async follow(link: string) {
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          location.hash = hash;
        }),
      link,
    );
  }

  /** From here on, time passes only through `page.clock.runFor`. Call it before `open`. */
  async freezeTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
    this.isFrozen = true;
  }

  /** For thousands of steps that nobody watches. Layout and input stay real. Call it before `open`. */
  async skipPainting() {
    await this.page.addInitScript(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        "html, dialog, ::backdrop { opacity: 0 !important } .face > * { display: none }",
      );
      document.adoptedStyleSheets = [sheet];
    });
  }

  async ready() {
    await expect(this.page.locator("[data-card]")).toHaveCount(52);
    // The coach starts after the first frame.
    if (this.isFrozen) await this.page.clock.runFor(20);
  }

  get moves() {
    return this.page.getByTestId("moves");
  }

  get clock() {
    return this.page.getByTestId("clock");
  }

  get outcome() {
    return this.page.getByTestId("outcome");
  }

  get verdict() {
    return this.page.getByTestId("verdict");
  }

  get hint() {
    return this.page.getByTestId("hint");
  }

  /** The task of a lesson or a puzzle, and how it stands. */
  get exercise() {
    return this.page.getByTestId("exercise");
  }

  /** The deal's name, without its grade and rules. */
  get title() {
    return this.dealButton.locator("b");
  }

  get status() {
    return this.page.getByRole("status");
  }

  /** What screen readers were last told of the board. */
  get news() {
    return this.page.getByTestId("news");
  }

  get focused() {
    return this.page.locator(":focus");
  }

  get notices() {
    return this.page.locator(".notice");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get dealButton() {
    return this.page.getByTitle("Choose a deal");
  }

  card(name: string) {
    return this.page.locator(`[data-card="${name}"]`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async press(name: string) {
    const button = this.button(name);
    const { x, y } = await button.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    // The page takes a second press so soon and so near for half of a double click.
    const last = this.lastPress;
    if (last && Math.hypot(x - last.x, y - last.y) < 40 && !REPEATS.includes(name)) {
      await setTimeout(Math.max(0, last.at + 450 - Date.now()));
    }
    await button.click();
    this.lastPress = { x, y, at: Date.now() };
  }

  /** Also what is one step further, under Settings or in the chooser. */
  async openFromMenu(name: string, menu = "Menu") {
    if (name === "Backup") await this.openFromMenu("Settings");
    else if (IN_CHOOSER.includes(name)) await this.dealButton.press("Enter");
    else await this.button(menu).press("Enter");
    // A quick second click could be taken for half of a double one, but never a key.
    await this.dialog.getByRole("button", { name }).first().press("Enter");
    await expect(this.dialog).toHaveAccessibleName(name);
  }

  /** Leaves a game that is under way for a new one. */
  async newGame(choice = "Keep for later") {
    await this.press("New game");
    await this.press(choice);
  }

  /** Presses keys, given by name or as moves in notation. */
  async keys(keys: string) {
    for (const word of keys.split(" ")) {
      const isNamed = /^[A-Z][a-zA-Z]{2}/.test(word);
      await (isNamed ? this.page.keyboard.press(word) : this.page.keyboard.type(word));
    }
  }

  /** Types a long line of moves. */
  async rattleOff(moves: string) {
    const typist = await Typist.at(this.page);
    for (const letter of moves.replaceAll(" ", "")) typist.press(letter);
    await typist.finish();
  }

  async setSwitch(label: string, isOn = true) {
    await this.openFromMenu("Settings");
    await this.page.getByLabel(label).setChecked(isOn);
    await this.press("Close");
  }

  /** Opens the chooser with its rules in view. */
  async openRules() {
    await this.dealButton.click();
    await this.dialog.getByText("Rules and kind of deal").click();
  }

  async dealAtRandom() {
    await this.dialog.getByRole("button", { name: "Play", exact: true }).click();
  }

  async choose(name: string) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** The open game as it is stored. */
  saved() {
    return this.page.evaluate(() => {
      const saves = Object.entries(localStorage)
        .filter(([key]) => key.startsWith("freecell:game:"))
        .map(([, text]) => JSON.parse(String(text)) as Saved);
      return saves.sort((first, second) => second.playedAt - first.playedAt)[0];
    });
  }

  async setHidden(hidden: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async recentGames() {
    await this.openFromMenu("My games");
    await expect(this.dialog.locator(".my-games li").first()).toBeVisible();
    const games = await this.dialog.locator(".saved .facts").allInnerTexts();
    await this.press("Close");
    return games.map((game) => game.replace(/\s+/g, " "));
  }

  /** The cards of each column and cell, buried first, and all those at home under `h`. */
  piles() {
    return this.page.locator("[data-card]").evaluateAll((cards) => {
      const piles: Partial<Record<string, string[]>> = {};
      for (const { dataset } of cards) {
        const pile = (piles[String(dataset.pile)] ??= []);
        pile[dataset.pile === "h" ? pile.length : Number(dataset.index)] = String(dataset.card);
      }
      return piles;
    });
  }

  targets() {
    return this.page
      .locator("[data-slot][data-target]")
      .evaluateAll((slots) => slots.map((slot) => slot.dataset.slot).sort());
  }

  /** A point on the strip of a card that always shows, or on a place. */
  async at(cardOrSlot: string): Promise<Point> {
    const selector = `[data-card="${cardOrSlot}"], [data-slot="${cardOrSlot}"]`;
    const box = await this.page.locator(selector).boundingBox();
    if (!box) throw new Error(`${cardOrSlot} is not on the board`);
    return { x: box.x + box.width / 2, y: box.y + 6 };
  }

  async click(cardOrSlot: string) {
    const { x, y } = await this.at(cardOrSlot);
    await this.page.mouse.click(x, y);
  }

  readonly clicks: Gesture = async (from, to) => {
    await this.page.mouse.click(from.x, from.y);
    await this.page.mouse.click(to.x, to.y);
  };

  readonly mouseDrag: Gesture = async (from, to) => {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up();
  };

  readonly taps: Gesture = async (from, to) => {
    await this.page.touchscreen.tap(from.x, from.y);
    await this.page.touchscreen.tap(to.x, to.y);
  };

  readonly fingerDrag: Gesture = (from, to) => this.touch([from, to], "touchEnd");

  async touch([first, ...rest]: Point[], ending: "touchEnd" | "touchCancel") {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
    for (const point of rest) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
    await session.detach();
  }

  /** Plays moves in explicit notation, and checks that each card arrives. */
  async play(moves: string, gesture = this.clicks) {
    for (const move of moves.split(" ")) {
      const isTakeBack = move.startsWith("h");
      const [, from, to, count = "1"] = MOVE.exec(move) ?? [];
      const piles = await this.piles();
      const home = piles.h?.filter((card) => card.endsWith(from.toUpperCase())).slice(-1);
      const source = (isTakeBack ? home : piles[from]) ?? [];
      const last = source[source.length - 1];
      const isOntoCard = /\d/.test(to) && to in piles;
      const onto = piles[to]?.at(-1) ?? "";
      const fitting = RANKS.indexOf(onto[0]) - RANKS.indexOf(last[0]);
      const lifted = source[source.length - (isOntoCard ? fitting : parseInt(count, 16))];
      const target = to === "h" ? `h${last[1].toLowerCase()}` : to;
      const end = await this.at(target);
      const start = await this.at(lifted);
      await gesture(start, isOntoCard ? { x: end.x, y: Math.max(end.y, start.y) } : end);
      await expect(this.card(last), move).toHaveAttribute("data-pile", to);
    }
  }
}
