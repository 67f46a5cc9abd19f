import { openStore } from "../../packages/core/src/store/open-store.ts";
import { startNeo4j } from "./server.ts";

/** Gives the test run a server of its own, unless NEO4J_URI names one. Vitest's workers inherit the variable. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.NEO4J_URI) return undefined;
  const server = await startNeo4j({ heap: "2g", brief: true });
  process.env.NEO4J_URI = server.uri;
  // The indexes are made once, here, where otherwise the first test files would race to make them.
  await (await openStore(server.uri)).close();
  return server.stop;
}
