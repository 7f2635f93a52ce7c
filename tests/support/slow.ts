/** Ends a test's title. One with the tag `@slow` runs only in `scripts/test --all`. */
export const slowUnless = (runsByDefault: boolean) => (runsByDefault ? "" : " @slow");
