import { defineConfig } from "vitest/config";
import { storeTests } from "./scripts/neo4j/store-tests.ts";
import base from "./vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [...storeTests(), "{apps,packages,scripts}/**/*.neo4j.test.ts"],
    exclude: ["**/node_modules/**", "**/sqlite-*.test.ts"],
    globalSetup: "scripts/neo4j/test-setup.ts",
    // A worker mostly waits for the server, so more workers than cores keep both busy.
    maxWorkers: 3,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
