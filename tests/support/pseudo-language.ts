/** English in accented letters, which are as wide. Any plain letter left is in no message. */
import type { Page } from "@playwright/test";
import { builtFiles } from "./site";

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "áḃćḍéḟǵḥịĵķḷḿńóṕɋŕśţúṿẃẋýź";

/** Notation, keys, flags, and the name of the game. */
const SAME_EVERYWHERE = /^FreeCell$|--[a-z-]+|\b(\d+[a-h]|[A-Z])\b/g;

function accented(letter: string) {
  const small = letter.toLowerCase();
  const marked = ACCENTED[PLAIN.indexOf(small)];
  return letter === small ? marked : marked.toUpperCase();
}

/** Tags and cards stay as they are. */
export const pseudo = (text: string) =>
  text.replace(/<\/?b>|[AJQK][♣♦♥♠]|[A-Za-z]/g, (part) =>
    part.length > 1 ? part : accented(part),
  );

/** Answers the page's requests for a language with the pseudo-language. */
export async function servePseudoLanguage(page: Page, tag: string) {
  const disguised = (_: string, value: unknown) =>
    typeof value === "string" ? pseudo(value) : value;
  const files = builtFiles();
  const filesOf = (tag: string) =>
    String(files.get("index.html")).match(new RegExp(`words-${tag}-\\w+\\.json`, "g")) ?? [];
  for (const [place, name] of filesOf(tag).entries()) {
    const english = String(files.get(filesOf("en")[place]));
    const json = JSON.parse(english, disguised) as unknown;
    await page.route(`**/${name}`, (route) => route.fulfill({ json }));
  }
}

/** What is shown or spoken in plain letters, except for notation, links and codes. */
export async function englishOn(page: Page) {
  const texts = await page.evaluate(() => {
    const texts = [];
    for (const element of document.querySelectorAll("body *:not(code, noscript, script, option)")) {
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
      for (const name of ["aria-label", "title", "placeholder"]) {
        texts.push(element.getAttribute(name) ?? "");
      }
    }
    return texts;
  });
  return texts.filter((text) => /[a-z]/i.test(text.replace(SAME_EVERYWHERE, "")));
}
