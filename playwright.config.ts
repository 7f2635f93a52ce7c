import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    // Cards are then where the page says they are. Tests of motion switch it back on.
    contextOptions: { reducedMotion: "reduce" },
    // Routes do not see what a service worker answers. Its own tests let it in.
    serviceWorkers: "block",
    // The shell is Chromium without the window's own pages, and opens much sooner.
    launchOptions: {
      executablePath: process.env.HEADLESS_SHELL ?? process.env.CHROMIUM,
      args: ["--disable-gpu"],
    },
  },
});
