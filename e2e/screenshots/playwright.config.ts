import { defineConfig } from "@playwright/test";
import specs from "../playwright.config.ts";

export default defineConfig(specs, { testDir: ".", use: { deviceScaleFactor: 1.5 } });
