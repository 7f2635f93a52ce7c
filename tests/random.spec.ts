import { board } from "./support/games";
import { Table } from "./support/table";
import { expect, test } from "./support/test";
import { Typist } from "./support/typist";

// crates/play has the long run.
const SEED = 617;
const STEPS = 750;
const STEPS_PER_CHECK = 250;
const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [1280, 800],
];
const KEYS = [
  ..."1 2 3 4 5 6 7 8 1 2 3 4 5 6 7 8 a b c d h h m m m m r w s f u v t t t t t t q".split(" "),
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Home End Enter Enter Space Tab".split(
    " ",
  ),
  ..."Escape Escape Escape Control+z Control+y Shift+Tab".split(" "),
];

function seeded(seed: number) {
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  return { below, pick: <T>(from: T[]) => from[below(from.length)] };
}

/** The tab's own game in localStorage, as a link that replays it. */
async function savedGame(table: Table) {
  const saves = await table.page.evaluate(() => {
    const { id } = JSON.parse(String(sessionStorage["freecell:tab"])) as { id: string };
    return Object.entries<string>(localStorage).filter(([key]) => key.includes(id));
  });
  expect(saves).toHaveLength(1);
  const save = JSON.parse(saves[0][1]) as Awaited<ReturnType<Table["saved"]>>;
  const moves = save.moves.split(" ").slice(0, save.cursor).join();
  return {
    total: save.total,
    link: `${board(save.board)}&rule=${save.rule}&cells=${save.cells}&moves=${moves}`,
  };
}

async function view(table: Table) {
  await table.page.waitForFunction(() =>
    document.getAnimations().every((motion) => motion.playState === "finished"),
  );
  const corners = await table.page
    .locator("[data-card]")
    .evaluateAll((cards) => cards.map((card) => card.style.transform));
  return { piles: await table.piles(), corners };
}

test(`${STEPS} random gestures, keys, resizes and reloads @slow`, async ({
  table,
  browser,
  site,
}) => {
  const { page } = table;
  const { below, pick } = seeded(SEED);
  let [width, height] = [1280, 800];
  const anywhere = () => ({ x: below(width), y: below(height) });
  const onBoard = () => ({ x: below(width), y: 60 + below(height >> 1) });
  const resize = () => {
    [width, height] = pick(SCREENS);
    return page.setViewportSize({ width, height });
  };
  const typist = await Typist.at(page);
  const keySteps: [number, string[]][] = [
    [750, KEYS],
    [2, ["n", "?"]],
  ];
  const otherSteps: [number, () => Promise<unknown>][] = [
    [80, () => page.mouse.click(onBoard().x, onBoard().y)],
    [60, () => page.mouse.click(anywhere().x, anywhere().y)],
    [20, () => page.mouse.dblclick(onBoard().x, onBoard().y)],
    [30, () => table.mouseDrag(onBoard(), onBoard())],
    [20, () => page.mouse.move(onBoard().x, onBoard().y).then(() => page.mouse.down())],
    [20, () => table.touch([onBoard(), onBoard()], pick(["touchEnd", "touchCancel"]))],
    [13, resize],
    [5, () => table.reload()],
  ];
  const weighted = [...keySteps, ...otherSteps].flatMap(([weight, step]) =>
    Array.from({ length: weight }, () => step),
  );

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.skipPainting();
  await table.open("#deal=1");
  let movesSeen = 0;
  for (let step = 1; step <= STEPS; step++) {
    const next = pick(weighted);
    if (Array.isArray(next)) typist.press(pick(next));
    else await typist.finish().then(next);
    if (step % STEPS_PER_CHECK > 0) continue;
    await typist.finish();
    // A hidden page holds still: no solver plays on, and no deal arrives.
    await page.mouse.up();
    await table.setHidden(true);
    await table.keys("Escape");
    const { total, link } = await savedGame(table);
    const replay = new Table(await browser.newPage({ viewport: { width, height } }), site);
    const settings = await page.evaluate(() =>
      localStorage.getItem("freecell:setting:left-handed"),
    );
    await replay.page.addInitScript(
      `localStorage["freecell:setting:left-handed"] = "${String(settings)}"`,
    );
    await replay.open(link);
    expect(await view(table)).toEqual(await view(replay));
    await expect(table.moves).toHaveText(String(total));
    await replay.page.close();
    await table.setHidden(false);
    movesSeen += total;
  }
  expect(movesSeen).toBeGreaterThan(15);
  await expect(page.locator("html")).toHaveAttribute("data-state", "started");
});
