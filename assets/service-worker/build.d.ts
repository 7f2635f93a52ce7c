/** What crates/site-builder puts above main.js. */
declare const BUILD: string;
declare const FILES: [name: string, integrity: string][];
