import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  use: { launchOptions: { executablePath: process.env.CHROMIUM } },
  workers: 1,
  timeout: 1_800_000,
});
