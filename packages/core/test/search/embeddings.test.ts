import { Readable } from "node:stream";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { exportGroups, restoreGroups } from "../../src/backup/index.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { noteChanges } from "../../src/search/follower.ts";
import { tryEmbedder } from "../../src/search/index.ts";
import { openSqliteStore } from "../../src/store/sqlite/sqlite-store.ts";
import { scratchPath } from "../stores.ts";
import { startScriptedEmbedder, vectorOf } from "./scripted-embedder.ts";
import { likes, ontology, person, searcher, store } from "./searcher.ts";

const server = await startScriptedEmbedder();
const embedder = server.settings;
afterAll(() => server.close());
beforeEach(() => {
  Object.assign(server, { texts: [], dimensions: 128, before: async () => undefined });
});

const SEEN = [likes("Ada", "A", "saw a doctor"), likes("Bo", "B", "saw a doctor"), likes("Cy", "C", "bought one car")];
const stored = async (group) => (await store.read(group).find("embeddings", [{ index: "key", where: {} }]))[0];

async function erase(group, id) {
  const ledger = new Ledger({ store, ontology, now: Date.now, wholeUpTo: 16 });
  ledger.follow({ committing: ({ draft }, commit) => noteChanges(draft, commit) });
  await ledger.write(group, async ({ draft }) => {
    for (const row of await draft.find("episodes", { index: "key", where: { id } })) draft.remove("episodes", row);
    return { result: null, commit: { kind: "ERASE", about: id } };
  });
}

test("meaning is matched, each text is embedded once, and other processes use the vectors", async () => {
  const { group, tell, facts, embedded } = await searcher({ embedder });
  await tell(SEEN);
  await embedded();
  expect(server.texts.filter((text) => text === "saw a doctor")).toHaveLength(1);
  expect(await facts("automobile", { first: 1 })).toEqual(["bought one car"]);
  expect(await facts("automobile", { recipe: "KEYWORD" })).toEqual([]);

  server.texts = [];
  // So little memory that every vector is read from the store.
  const other = await searcher({ embedder, memory: 800 }, group);
  expect(await other.facts("", { vector: vectorOf("physician"), first: 2 })).toEqual(["saw a doctor", "saw a doctor"]);
  expect(
    await other.facts("", {
      vector: vectorOf("doctor doctor car"),
      first: 2,
      options: { ranker: "MMR", diversity: 0.7 },
    }),
  ).toContain("bought one car");
  expect(server.texts).toEqual([]);
  await expect(facts("x", { vector: [1, 2] })).rejects.toThrow(/2 dimensions, but the embedder's have 128/);
});

test("while the model fails, keywords work and the status says why", async () => {
  server.before = async () => 401;
  const { engine, group, errors, tell, facts, embedded } = await searcher({ embedder });
  await tell(SEEN);
  expect(await facts("car")).toEqual(["bought one car"]);
  await expect(facts("car", { recipe: "SEMANTIC" })).rejects.toThrow(/could not be embedded/);
  await expect(tryEmbedder({ embedder })).rejects.toThrow(/401/);
  const status = await engine.status(group);
  expect(status).toMatchObject({
    pendingEmbeddings: 9,
    embedder: { state: "FAILED", notice: expect.stringMatching(/keyword alone.*401/) },
  });

  // And a text that is too long for it holds up no other.
  server.before = async (texts) => (texts.some((text) => text.length > 12) ? 413 : undefined);
  await embedded();
  expect((await engine.status(group)).embedder).toEqual({ state: "READY", model: "scripted", notice: null });
  expect(errors).toEqual([]);
});

test("a change of model is noticed by its id, and re-embedding resumes", async () => {
  const first = await searcher({ embedder });
  await first.tell(SEEN);
  await first.embedded();
  await first.engine.close();
  server.dimensions = 256;
  for (const model of ["larger", "as large"]) {
    const settings = { embedder: { ...embedder, model } };
    server.before = async (texts) => (texts.includes("Ada") ? 500 : undefined);
    const halted = await searcher(settings, first.group);
    await vi.waitFor(
      async () => expect((await halted.engine.status(first.group)).embedder.state).toBe("FAILED"),
      60_000,
    );
    expect(await halted.names("Ada")).toEqual(["Ada"]);
    await halted.engine.close();

    Object.assign(server, { texts: [], before: async () => undefined });
    const resumed = await searcher(settings, first.group);
    await resumed.embedded();
    expect(server.texts.sort()).toEqual(["A", "Ada", "B", "Bo", "C", "Cy"]);
    expect(await resumed.facts("automobile", { first: 1 })).toEqual(["bought one car"]);
    expect(new Set((await stored(first.group)).map((row) => row.model))).toEqual(new Set([model]));
    await resumed.engine.close();
  }
});

test("erasure takes a text's vector, even one that is being computed", async () => {
  const { engine, group, say, said, embedded } = await searcher({ embedder });
  const early = await say("my hound");
  await embedded();
  expect(await said("dog")).toEqual(["my hound"]);
  await erase(group, early.id);
  expect([await stored(group), await said("hound")]).toEqual([[], []]);

  server.before = async ([text]) => {
    if (text === "a secret") await erase(group, (await late).id);
  };
  const late = say("a secret");
  await vi.waitFor(() => expect(server.texts).toContain("a secret"), 60_000);
  const kept = await say("something else");
  await embedded();
  await engine.close();
  expect((await stored(group)).map(({ owner }) => owner)).toEqual([kept.id]);
});

test("a restored group is searched with the vectors that came along", async () => {
  const { group, tell, embedded } = await searcher({ embedder });
  await tell(SEEN);
  await embedded();
  const parts = [];
  await exportGroups(store, async (text) => void parts.push(Buffer.from(text)), { groups: [group] });
  const copy = await openSqliteStore(scratchPath());
  await restoreGroups(copy, Readable.from(parts));
  server.texts = [];
  const restored = await searcher({ embedder }, group, copy);
  expect(await restored.facts("automobile", { first: 1 })).toEqual(["bought one car"]);
  expect(server.texts).toEqual(["automobile"]);
  await restored.engine.close();
  await copy.close();
});

test("the cross-encoder's scores decide, and entities have their nearest", async () => {
  const { engine, group, tell, hits, embedded } = await searcher({ embedder, reranker: embedder });
  const entities = ["Doctor Vale", "Physician Vale", "Bo"].map((name) => person(name));
  const told = await tell([likes("Bo", "X", "tea tea tea tea"), likes("Bo", "Y", "no tea")], { entities });
  await embedded();
  const ranked = await hits("facts", "tea", { recipe: "PRECISE" });
  expect(ranked.map(({ row, score }) => [row.sentence, score])).toEqual([
    ["no tea", 1 / 6],
    ["tea tea tea tea", 1 / 15],
  ]);
  const similar = await engine.search.similarEntities(
    await engine.graph.view({ group }),
    [told.entities[0], "nobody"],
    1,
  );
  expect(similar).toEqual([[{ id: told.entities[1], cosine: expect.closeTo(1) }], []]);
});

test("what a process with no embedder wrote is embedded once the group is searched", async () => {
  const { group, facts } = await searcher({ embedder });
  await (await searcher({}, group)).tell(SEEN);
  await vi.waitFor(async () => expect(await facts("automobile", { first: 1 })).toEqual(["bought one car"]), 20_000);
});
