import { Console } from "node:console";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { freshGroup, storeFlags } from "../../../../packages/core/test/stores.ts";
import { keysCommand } from "../../src/cli/commands/keys.ts";
import { scratchFolder, serve } from "../cli-process.ts";
import { staff } from "../graphql/client.ts";

/** Runs the command in this process, which the server is not, and gives its stdout. */
async function runKeys(args) {
  const stdout = new PassThrough({ encoding: "utf8" });
  vi.stubGlobal("console", new Console(stdout, new PassThrough()));
  await keysCommand.parseAsync(args, { from: "user" }).finally(() => vi.unstubAllGlobals());
  return stdout.read();
}

test("a key lets the server listen off loopback, and revoking the last one leaves it closed", async () => {
  const [cwd, group] = [scratchFolder(), freshGroup()];
  const keys = (...args) => runKeys([...args, "--data", join(cwd, "data")]);
  const secret = (await keys("create", "--role", "reader", "--group", group, "--name", "Ada")).trim();
  const file = join(cwd, "data/keys.json");
  expect(readFileSync(file, "utf8")).not.toContain(secret.slice(-32));
  expect(statSync(file).mode & 0o777).toBe(0o600);

  writeFileSync(join(cwd, "ontology.json"), JSON.stringify(staff));
  const flags = [...storeFlags, "--host", "0.0.0.0", "--data", "data", "--ontology", "ontology.json"];
  const server = await serve(flags, { cwd });
  const ask = (headers = {}) =>
    server.post(JSON.stringify({ query: "{ viewer { name groups } groups { id } }" }), headers);
  const authorization = `Bearer ${secret}`;
  expect((await (await ask({ authorization })).json()).data).toEqual({
    viewer: { name: "Ada", groups: [group] },
    groups: [],
  });

  const id = secret.split("_")[1];
  await expect(keys("revoke", "nothing")).rejects.toThrow(/has no key "nothing"/);
  expect(await keys("revoke", id)).toBe(`Revoked ${id} (Ada).\n`);
  expect([(await ask({ authorization })).status, (await ask()).status]).toEqual([401, 401]);
  expect(await keys("list")).toMatch(new RegExp(`${id}.*Ada.*reader.*${group}.*Z.*Z`));
}, 60_000);
