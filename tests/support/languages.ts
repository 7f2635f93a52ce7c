import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LANGUAGES = readFileSync("locales/languages.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ")[0]);

export type Words = (id: string, values?: Record<string, string | number>) => string;

export const catalogueOf = (tag: string) => readFileSync(`locales/${tag}.ftl`, "utf8");

/** A language's messages, as Fluent's own library writes them. */
export function wordsOf(tag: string): Words {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogueOf(tag)));
  return (id, values) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${tag} has no message ${id}`);
    return bundle.formatPattern(pattern, values);
  };
}

/** In full-width letters, except for tags and cards. */
export const pseudo = (text: string) =>
  text.replace(/<\/?b>|[AJQK][♣♦♥♠]|[A-Za-z]/g, (part) =>
    part.length > 1 ? part : String.fromCharCode(part.charCodeAt(0) + 0xfee0),
  );
