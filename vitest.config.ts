import { defineConfig } from "vitest/config";

export default defineConfig({
  // Without the alias graphql loads twice, as ESM and as CommonJS, and rejects its own types.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  ssr: { resolve: { conditions: ["erstwhile-source"] } },
  test: {
    include: ["{apps,packages}/*/{src,test}/**/*.test.ts", "scripts/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/*.neo4j.test.ts"],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
