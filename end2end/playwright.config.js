import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  // Tests spend much of their time waiting for boards to rest and clocks to run.
  workers: 3,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    actionTimeout: 15_000,
    // Reduced motion starts the board on instant. Tests of motion turn it back on.
    contextOptions: { reducedMotion: "reduce" },
    // Installing one is much of a short test's work. The files that it bears on turn it back on.
    serviceWorkers: "block",
  },
});
