import { expect, test } from "./support/accounts";
import { LANGUAGES, fluentOf, languagesIn, wordsOf } from "./support/languages";
import { slowUnless } from "./support/slow";
import { Table } from "./support/table";
import { checkEveryScreen } from "./support/tour";

const [english, german, japanese] = ["en", "de", "ja"].map(wordsOf);
const languageOf = (table: Table) => table.page.locator("html");

// With SCREENSHOTS naming a folder, every language is toured, and each screen is saved there.
const folder = process.env.SCREENSHOTS;
for (const tag of folder ? (process.env.LANGUAGES?.split(",") ?? LANGUAGES) : ["de"]) {
  test(`every screen in ${tag} is accessible and whole, at six sizes @slow`, async ({
    newDevice,
  }) => {
    test.setTimeout(600_000);
    const device = await newDevice("", { locale: tag });
    await checkEveryScreen(
      device,
      wordsOf(tag),
      [
        [1280, 800],
        [820, 1180],
        [844, 390],
        [667, 375],
        [360, 640],
        [320, 568],
      ],
      async (screen, width) => {
        if (folder)
          await device.page.screenshot({ path: `${folder}/${tag}-${width}-${screen}.png` });
      },
    );
  });
}

test("the page writes every message as Fluent's own library does @slow", async ({
  browser,
  site,
}) => {
  const messages = [...fluentOf("en").matchAll(/^(\w+) =(.*(?:\n[ }].*)*)/gm)];
  const cases = messages.flatMap(([, id, text], number) => {
    const names = [...new Set(text.match(/(?<=\$)\w+/g))].sort();
    return (names.length ? [0, 1, 2, 12_345, "hearts"] : [0]).map((first) => {
      const values = names.map((_, place) => (typeof first === "number" ? first + place : first));
      return {
        id,
        number,
        values,
        named: Object.fromEntries(names.map((name, place) => [name, values[place]])),
      };
    });
  });
  for (const tag of LANGUAGES) {
    const table = new Table(await browser.newPage({ locale: tag }), site);
    await table.open();
    await expect(table.verdict).toBeVisible();
    const written = await table.page.evaluate(
      async (cases) => {
        const { freecellWords } = window as unknown as {
          freecellWords: {
            loadLater(): Promise<void>;
            write(number: number, values: unknown[]): string;
          };
        };
        await freecellWords.loadLater();
        return cases.map(([number, values]) => freecellWords.write(number, values));
      },
      cases.map(({ number, values }) => [number, values] as const),
    );
    const words = wordsOf(tag);
    expect(written, tag).toEqual(cases.map(({ id, named }) => words(id, named)));
    await table.page.close();
  }
});

for (const [locale, tag] of [
  ["de-AT", "de"],
  ["pt-PT", "pt-BR"],
  ["zh-CN", "zh-Hans"],
  ["nl", "en"],
]) {
  test(`a browser in ${locale} fetches ${tag} alone, and shows nothing before it${slowUnless(tag === "pt-BR")}`, async ({
    browser,
    site,
  }) => {
    const page = await browser.newPage({ locale });
    const fetched: string[] = [];
    let release = () => undefined as unknown;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/words-*", async (route) => {
      fetched.push(route.request().url());
      await released;
      await route.continue();
    });
    await page.goto(`${site}#deal=617`, { waitUntil: "load" });
    await expect(page.locator("body")).toHaveText("FreeCell", { useInnerText: true });
    release();
    await expect(new Table(page, site).verdict).toHaveText(wordsOf(tag)("light_winnable"));
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    expect(languagesIn(fetched)).toEqual([tag]);
    await page.close();
  });
}

test("the setting changes the language at once, even where nothing can be saved", async ({
  table,
}) => {
  await table.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await table.open("#deal=617");
  await table.play("8a");
  await table.openFromMenu("Settings");
  await table.dialog.getByRole("combobox").selectOption("日本語");
  await expect(table.dialog).toHaveAccessibleName(japanese("settings"));
  await expect(table.dialog.getByRole("combobox")).toBeFocused();
  await table.keys("Escape 8b");
  await expect(table.card("KS")).toHaveAccessibleName(/^スペードの/);
  await table.press(japanese("undo"));
  await table.press(japanese("undo"));
  await expect(table.card("7D")).toHaveAttribute("data-pile", "8");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de" });

  test("a chosen language outlasts a reload, until the browser's is chosen again @slow", async ({
    table,
  }) => {
    await table.open();
    await table.openFromMenu(german("settings"), german("menu"));
    await table.dialog.getByRole("combobox").selectOption("English");
    await expect(languageOf(table)).toHaveAttribute("lang", "en");
    await table.reload();
    await table.openFromMenu("Settings");
    await table.dialog.getByRole("combobox").selectOption("Match browser");
    await expect(table.dialog).toHaveAccessibleName(german("settings"));
  });

  test("English stands in if the German words fail to load", async ({ table }) => {
    await table.page.route("**/words-de-*", (route) => route.fulfill({ body: "<p>Sign in" }));
    await table.open("#deal=617");
    await expect(table.verdict).toHaveText("Still winnable");
    await table.play("8a");
    await table.openFromMenu("Settings");
    await table.dialog.getByRole("combobox").selectOption("Deutsch");
    await expect(table.dialog.getByRole("alert")).toContainText("could not be loaded");
  });

  test("a failed start is told in German, or with no messages in English", async ({
    table,
    site,
    pageErrors,
  }) => {
    await table.page.route("**/*.wasm", (route) => route.abort());
    await table.page.goto(site);
    await expect(table.page.getByText(german("game_not_loaded"))).toBeVisible();
    await table.page.unroute("**/*.wasm");
    await table.page.route("**/words-*", (route) => route.abort());
    await table.press(german("reload"));
    await expect(table.page.getByText(english("game_not_loaded"))).toBeVisible();
    pageErrors.length = 0;
  });
});

for (const [locale, weekday, gaps] of [
  ["en-US", "Sun", 2],
  ["de", "Mo", 1],
] as const) {
  test(`a week begins with ${weekday} in ${locale}${slowUnless(locale === "de")}`, async ({
    browser,
    site,
  }) => {
    const table = new Table(await browser.newPage({ locale }), site);
    const words = wordsOf(locale.slice(0, 2));
    // This month began on a Tuesday.
    await table.page.clock.setFixedTime("2026-12-25T12:00:00Z");
    await table.open();
    await table.press(words("menu"));
    await table.press(words("statistics"));
    await table.choose(words("tab_daily"));
    await expect(table.dialog.locator(".calendar > small").first()).toHaveText(weekday);
    await expect(table.dialog.locator(".calendar > span")).toHaveCount(gaps);
    await table.page.close();
  });
}

test("someone whose language is not offered has their own dates", async ({ newDevice }) => {
  const table = await newDevice("", { locale: "it-IT" });
  await table.page.clock.setFixedTime("2026-12-25T12:00Z");
  await table.press("Menu");
  await expect(table.page.locator(".today")).toContainText("Today’s deal 25 dicembre");
});
