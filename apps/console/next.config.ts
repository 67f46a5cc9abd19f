import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants.js";

const shared: NextConfig = {
  // The first `npm start` waits for this build, so types are left to the `typecheck` script.
  typescript: { ignoreBuildErrors: true },
  // Otherwise `next dev` writes an AGENTS.md into the checkout.
  agentRules: false,
  devIndicators: false,
  // Each screen is a folder with an index.html, which any static server finds. `/graphql` must not be redirected.
  trailingSlash: true,
  skipTrailingSlashRedirect: true,
  experimental: { agentUpgrade: false, optimizePackageImports: ["@mantine/core", "@mantine/hooks"] },
};

export default function config(phase: string): NextConfig {
  if (phase !== PHASE_DEVELOPMENT_SERVER) return { ...shared, output: "export" };
  const api = process.env.ERSTWHILE_API_URL ?? "http://127.0.0.1:4000";
  return {
    ...shared,
    rewrites: async () => ["/graphql", "/files/:name"].map((source) => ({ source, destination: api + source })),
  };
}
