// Finds the Chromium to drive.

import which from "which";

const names = ["chromium", "chromium-browser", "google-chrome"];

/** With none on PATH, Playwright uses its own, and says how to install that if it is missing. */
export const launchOptions = {
  executablePath:
    process.env.KALAH_CHROMIUM ??
    names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ??
    undefined,
  args: ["--disable-background-networking", "--disable-component-update"],
};
