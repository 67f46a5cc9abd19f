import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshGroup, storeFlags } from "../../../../packages/core/test/stores.ts";
import { runCli, scratchFolder, serve } from "../cli-process.ts";
import { staff } from "../graphql/client.ts";

test("a key lets the server listen off loopback, and revoking the last one leaves it closed", async () => {
  const [cwd, group] = [scratchFolder(), freshGroup()];
  const keys = (...args) => runCli(["keys", ...args, "--data", "data"], { cwd });
  const secret = (await keys("create", "--role", "reader", "--group", group, "--name", "Ada")).stdout.trim();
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
  expect((await keys("revoke", id)).stdout).toBe(`Revoked ${id} (Ada).\n`);
  expect([(await ask({ authorization })).status, (await ask()).status]).toEqual([401, 401]);
  expect((await keys("list")).stdout).toMatch(new RegExp(`${id}.*Ada.*reader.*${group}.*Z.*Z`));
}, 60_000);
