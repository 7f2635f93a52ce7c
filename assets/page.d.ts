/** Text, the place of a value, a sequence, or a choice by a value. JSDoc cannot nest arrays so. */
type Part = string | number | Part[] | { by: number; of: Record<string, Part | undefined> };

/** crates/site-builder puts the list in place of this name. */
declare const THE_LANGUAGES: [tag: string, files: string[]][];

/** What files.js gives the other scripts. */
declare const freecellFiles: { fetch(address: string | URL): Promise<Response> };

/** What boot.js gives them. */
declare const freecellBoot: { notLoaded: (error: unknown) => void };
