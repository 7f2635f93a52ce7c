import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site";
import { Table } from "./table";

export { expect };

interface Fixtures {
  /** The game in the test's own page, not yet opened. */
  table: Table;
  /** Another tab of the same browser, not yet opened. */
  newTab: () => Promise<Table>;
  /** Uncaught errors in any tab. A test that causes some on purpose empties the list. */
  pageErrors: string[];
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  table: ({ page, site }, use) => use(new Table(page, site)),
  newTab: ({ context, site }, use) => use(async () => new Table(await context.newPage(), site)),
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** For a test that changes the site's files, or takes it down. */
export const testWithHost = test.extend<{ host: Awaited<ReturnType<typeof serveSite>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await serveSite();
    await use(host);
    host.close();
  },
  table: ({ page, host }, use) => use(new Table(page, host.url)),
});
