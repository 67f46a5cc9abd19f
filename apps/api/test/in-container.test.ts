import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { runCli, serve } from "./cli-process.ts";

test("--in-container warns, and keeps the checks of Host and Origin", async () => {
  const server = await serve(["--in-container"]);
  const status = async (headers) => {
    const [reply] = await once(get(`http://127.0.0.1:${new URL(server.url).port}/health`, { headers }), "response");
    return reply.resume().statusCode;
  };
  // The published port need not be the container's.
  expect(await status({ host: "localhost:8080", origin: "http://localhost:8080" })).toBe(200);
  expect(await status({ host: "example.com" })).toBe(403);
  expect(await status({ origin: "https://example.com" })).toBe(403);
  expect((await server.stop()).stderr).toMatch(/Whoever can reach this port/);
});

test("--in-container does not quietly override --host", async () => {
  const { status, stderr } = await runCli(["serve", "--in-container", "--host", "::1"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/cannot be used with/)]);
});
