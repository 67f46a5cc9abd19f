import { defineConfig } from "@playwright/test";
import specs from "../playwright.config.ts";

export default defineConfig(specs, { testDir: ".", timeout: 600_000 });
