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
  // Reduced motion starts the board on instant. Tests of motion turn it back on.
  use: { launchOptions, actionTimeout: 15_000, contextOptions: { reducedMotion: "reduce" } },
});
