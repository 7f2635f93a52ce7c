import { Device, expect, test } from "./support/accounts";
import { wordsOf } from "./support/languages";
import { englishOn, pseudo, servePseudoLanguage } from "./support/pseudo-language";
import { checkEveryScreen } from "./support/tour";

const english = wordsOf("en");

test("every screen is accessible, whole and translated, at 320 px", async ({
  newPerson,
  server,
}) => {
  test.slow();
  // The browser's own dates and lists are then in no Latin letters either.
  const device = new Device((await newPerson({ locale: "ja" })).page, server.url);
  await servePseudoLanguage(device.page, "ja");
  await device.open();
  await checkEveryScreen(
    device,
    (id) => pseudo(english(id)),
    [[320, 568]],
    async (screen) => {
      expect.soft(await englishOn(device.page), screen).toEqual([]);
    },
  );
});

test("every screen is accessible and whole in the dark theme, and zoomed @slow", async ({
  newDevice,
}) => {
  test.slow();
  const device = await newDevice("", { colorScheme: "dark" });
  // The last two are a desktop's window at 200% and 400%.
  await checkEveryScreen(device, english, [
    [390, 844],
    [640, 400],
    [320, 480],
  ]);
});

for (const [where, textSize, width, height] of [
  ["on the largest screen", 16, 3840, 2160],
  ["on a phone with large text", 24, 390, 844],
] as const) {
  test(`every screen is accessible and whole ${where} @slow`, async ({ newDevice }) => {
    test.slow();
    const device = await newDevice("", { viewport: { width, height } });
    const browser = await device.page.context().newCDPSession(device.page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
    await checkEveryScreen(device, english, [[width, height]]);
  });
}

test("with forced colours, suits, held cards, targets and the focus still differ", async ({
  table,
}) => {
  await table.page.emulateMedia({ forcedColors: "active" });
  await table.open("#deal=617");
  await table.keys("8 ArrowLeft");
  const outlines = ["7D", "8C", "4S", "6S"].map((card) =>
    table.card(card).evaluate((element) => getComputedStyle(element).outlineStyle),
  );
  expect(await Promise.all(outlines)).toEqual(["solid", "dashed", "double", "none"]);
  await expect(table.card("9H")).toHaveCSS("color", "rgb(196, 24, 44)");
});
