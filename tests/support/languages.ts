import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LANGUAGES = readFileSync("locales/languages.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ")[0]);

/** The languages whose words are among these files. */
export const languagesIn = (files: string[]) =>
  LANGUAGES.filter((tag) => files.some((file) => file.includes(`words-${tag}-`)));

export type Words = (id: string, values?: Record<string, string | number>) => string;

export const fluentOf = (tag: string) => readFileSync(`locales/${tag}.ftl`, "utf8");

/** A language's messages, as Fluent's own library writes them. */
export function wordsOf(tag: string): Words {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(fluentOf(tag)));
  return (id, values) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${tag} has no message ${id}`);
    return bundle.formatPattern(pattern, values);
  };
}
