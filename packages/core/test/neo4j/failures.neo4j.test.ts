// These tests break their server, so they have one of their own.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startNeo4j } from "../../../../scripts/neo4j/server.ts";
import { compile } from "../../src/store/neo4j/compile.ts";
import { neo4jOf, openStore } from "../../src/store/open-store.ts";
import { freshGroup } from "../stores.ts";

const server = await startNeo4j({ heap: "512m", brief: true });
// Stores that start together on an empty database all try to make its indexes.
const [store, twin] = await Promise.all([openStore(server.uri), openStore(server.uri.replace("bolt", "neo4j"))]);
afterAll(async () => {
  await Promise.all([store.close(), twin.close()]);
  await server.stop();
});

const insert = (name) => ({
  insert: { aliases: [{ entity: "x", name, normalName: "", recordedFrom: 1, recordedTo: 2 }] },
});
const names = async (group) =>
  (await store.read(group).find("aliases", [{ index: "key", where: {} }]))[0].map((row) => row.name).sort();
const execute = (text) => neo4jOf(store).driver.executeQuery(text);

/** A way to the server that, once told to, hangs up when the server answers the next COMMIT. */
async function lossyRoute() {
  const COMMIT = Buffer.from([0, 2, 0xb0, 0x12, 0, 0]);
  const route = { armed: false };
  const proxy = createServer((client) => {
    const upstream = connect(Number(new URL(server.uri).port), "127.0.0.1");
    let losing = false;
    client.on("data", (bytes) => {
      if (route.armed && bytes.includes(COMMIT)) [route.armed, losing] = [false, true];
      upstream.write(bytes);
    });
    upstream.on("data", (bytes) => (losing ? client.destroy() : client.write(bytes)));
    for (const socket of [client, upstream]) {
      socket.on("error", () => {}).on("close", () => [client.destroy(), upstream.destroy()]);
    }
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  return Object.assign(route, { uri: `bolt://127.0.0.1:${proxy.address().port}` });
}

test("a plan that is made before the statistics have caught up with the first rows still seeks", async () => {
  const group = freshGroup();
  const evidence = Array.from({ length: 1000 }, (_, n) => ({
    fact: `f${n}`,
    claim: `c${n}`,
    episode: "e",
    stated: 1,
    recordedFrom: 1,
    recordedTo: 2,
  }));
  await store.write(group, (transaction) => transaction.apply({ insert: { evidence } }));
  const { text, cells } = compile("evidence", { index: "key", where: { fact: "f1", stated: 1, claim: "c1" } });
  const { summary } = await neo4jOf(store).cypher(
    `PROFILE UNWIND $p.all AS q CALL (q) { ${text} RETURN n0 } RETURN n0`,
    {
      p: { group, all: [cells] },
    },
  );
  const hits = (step) => step.children.reduce((sum, child) => sum + hits(child), step.dbHits);
  expect(hits(summary.profile)).toBeLessThan(50);
});

test("a commit whose answer is lost is not made twice, though others have written since", async () => {
  const [route, group] = [await lossyRoute(), freshGroup()];
  const distant = await openStore(route.uri);
  onTestFinished(() => distant.close());
  route.armed = true;
  let runs = 0;
  let later: Promise<void>;
  const result = await distant.write(group, async (transaction) => {
    await transaction.apply(insert(`run ${++runs}`));
    // A read waits for the lock, so the other write comes second.
    await transaction.count("aliases", [{ index: "key", where: {} }]);
    later ??= twin.write(group, (other) => other.apply(insert("other")));
    return runs;
  });
  await later;
  expect([route.armed, result, await names(group)]).toEqual([false, 1, ["other", "run 1"]]);
});

test("a crash in mid-write loses nothing acknowledged, calls meanwhile say why they fail, and the write is made again", async () => {
  const [group, other] = [freshGroup(), freshGroup()];
  const writeOther = () => store.write(other, (transaction) => transaction.apply(insert("a")));
  await store.write(group, (transaction) => transaction.apply(insert("before")));
  let runs = 0;
  let outcomes: PromiseSettledResult<unknown>[];
  await store.write(group, async (transaction) => {
    await transaction.apply(insert(`run ${++runs}`));
    await transaction.count("aliases", [{ index: "key", where: {} }]);
    if (runs > 1) return;
    await server.kill();
    outcomes = await Promise.allSettled([writeOther(), names(other), store.groups(), openStore(server.uri)]);
    await server.restart();
  });
  expect(await names(group)).toEqual(["before", "run 2"]);

  for (const { reason } of outcomes) {
    expect(reason).toMatchObject({ code: "UNAVAILABLE", message: expect.stringContaining("is not answering") });
  }
  expect(outcomes[0].reason.message).toContain("Nothing was stored");
  await writeOther();
  expect(await names(other)).toEqual(["a"]);
});

test("a value too long for an index is refused in plain words", async () => {
  const write = store.write(freshGroup(), (transaction) => transaction.apply(insert("x".repeat(9000))));
  await expect(write).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});

test("opening makes missing indexes, and refuses what it cannot use", async () => {
  const indexes = async () => (await execute("SHOW INDEXES YIELD name")).records.map((record) => record.get(0));
  const all = await indexes();
  await execute(`DROP INDEX ${all.find((name) => name.includes("facts_byStart"))}`);
  await (await openStore(server.uri)).close();
  expect(await indexes()).toEqual(all);

  await expect(openStore(server.uri, { database: "absent" })).rejects.toThrow(/Cannot open Neo4j.*absent/s);
  await expect(openStore(server.uri.replace("//", "//neo4j:hunter2@"))).rejects.toThrow(
    /^(?!.*hunter2).*NEO4J_PASSWORD/,
  );
  await execute("MATCH (f:_Format) SET f.version = 99");
  await expect(openStore(server.uri)).rejects.toThrow(/format 99.*Upgrade Erstwhile/);
});
