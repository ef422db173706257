import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./web/tests/browsers.mjs";

export default defineConfig({
  testDir: "web/tests",
  // Nothing is timed, so these only need to outlast a slow and busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: CHROMIUM, viewport: { width: 1200, height: 760 } },
});
