import { defineConfig } from "@playwright/test";
import which from "which";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

const executablePath =
  process.env.ERSTWHILE_CHROMIUM ?? BROWSERS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
if (!executablePath) {
  throw new Error(`None of ${BROWSERS.join(", ")} is on PATH. Install one, or set ERSTWHILE_CHROMIUM to its path.`);
}

export default defineConfig({
  testDir: "specs",
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    // Far from UTC, so that a date shown in local time comes out as the wrong day.
    timezoneId: "Pacific/Honolulu",
    screenshot: "only-on-failure",
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
});
