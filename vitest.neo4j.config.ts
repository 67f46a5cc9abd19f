import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    // Every test that can meet a store is in one of these folders, and opens Neo4j when NEO4J_URI is set.
    include: ["{apps/api,packages/core}/test/**/*.test.ts", "{apps,packages,scripts}/**/*.neo4j.test.ts"],
    exclude: ["**/node_modules/**", "**/sqlite-*.test.ts"],
    globalSetup: "scripts/neo4j/test-setup.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
