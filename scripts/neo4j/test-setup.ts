import { startNeo4j } from "./server.ts";

/** Gives the test run a server of its own, unless NEO4J_URI names one. Vitest's workers inherit the variable. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.NEO4J_URI) return undefined;
  const server = await startNeo4j({ heap: "2g" });
  process.env.NEO4J_URI = server.uri;
  return server.stop;
}
