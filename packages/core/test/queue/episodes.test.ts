import { expect, test } from "vitest";
import { hires, reading, setUp } from "./office.ts";

async function listed({ graph }, group, where, clocks = {}) {
  const [page] = await graph.episodes([
    { view: await graph.view({ group, ...clocks }), where, oldestFirst: true, first: 500 },
  ]);
  expect(await page.count()).toBe(page.nodes.length);
  return page.nodes;
}
const contents = (episodes) => episodes.map(({ content }) => content);

test("a batch of 500 is one commit, and keeps its order with dates or without", async () => {
  const { open, store, group } = await setUp();
  const { add, engine } = await open({}, false);
  const lines = hires(620);
  await add(lines.slice(0, 60).map((content) => ({ content, referenceTime: "2020" })));
  await add(lines.slice(60, 120));
  await add(lines.slice(120));
  expect(await store.read(group).count("commits", [{ index: "key", where: {} }])).toEqual([3]);
  const [page] = await engine.graph.episodes([
    { view: await engine.graph.view({ group }), oldestFirst: true, first: 500 },
  ]);
  expect(contents(page.nodes)).toEqual(lines.slice(0, 500));
});

test("of two undated episodes in a batch, the second is the later stated", async () => {
  const { add, drained, jobs } = await (await setUp()).open();
  await add(["Ada works at Acme.", "Ada works at Birch."]);
  await drained();
  expect(await jobs()).toMatchObject([{ text: "Ada Birch", disputed: false }]);
});

test("keys make a batch repeatable, and a bad episode refuses all of it", async () => {
  const { open, group } = await setUp();
  const { add, engine } = await open({}, false);
  const keyed = { key: "a", content: "One." };
  const [first, twin] = await add([keyed, keyed]);
  expect(twin.id).toBe(first.id);
  expect((await add([keyed, "Two."]))[0].id).toBe(first.id);
  await expect(add(["Three.", { ...keyed, speaker: "Bo" }])).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(
    add([
      { key: "b", content: "x" },
      { key: "b", content: "y" },
    ]),
  ).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(add(["Three.", { content: "x", metadata: [1] }])).rejects.toThrow(
    "episodes[1]: The metadata must be an object.",
  );
  await expect(add([{ content: "x", excludedTypes: ["Persn"] }])).rejects.toThrow(/no entity type "Persn".*Person/);
  await expect(add(hires(501))).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  await expect(add([])).rejects.toMatchObject({ code: "BAD_USER_INPUT" });
  expect(contents(await listed(engine, group, null))).toEqual(["One.", "Two."]);
});

test("episodes are filtered by source, thread, key and metadata, typed ones too", async () => {
  const { open, group } = await setUp();
  const { add, engine } = await open({}, false);
  await add([
    { content: "a", key: "mail:1", thread: "t", metadata: { rank: 1, tags: ["x"] } },
    { content: "b", key: "mail:2", source: "MESSAGE", metadata: { rank: "1" } },
  ]);
  await engine.addFacts({
    group,
    content: "c",
    thread: "t",
    metadata: { rank: 2 },
    entities: [{ type: "Person", name: "Ada" }],
  });
  const found = async (where) => contents(await listed(engine, group, where)).join("");
  expect(await found({ source: ["MESSAGE", "FACTS"] })).toBe("bc");
  expect(await found({ thread: "t" })).toBe("ac");
  expect(await found({ thread: "t", status: ["DONE"] })).toBe("c");
  expect(await found({ key: { eq: "mail:2" } })).toBe("b");
  expect(await found({ key: { contains: "MAIL" }, metadata: { tags: { exists: false } } })).toBe("b");
  expect(await found({ metadata: { rank: { gte: 1 } } })).toBe("ac");
  expect(await found({ metadata: { tags: { includes: "x" } } })).toBe("a");
  expect(await found({ status: [] })).toBe("");
});

test("an earlier knownAt shows no later status, in a row or in a filter", async () => {
  const { open, group } = await setUp((call) => (call.text.startsWith("P0") ? "No." : reading(call)));
  const { add, drained, engine } = await open();
  const [{ recordedAt: knownAt }] = await add(hires(2));
  await drained();
  expect(contents(await listed(engine, group, { status: ["FAILED"] }))).toEqual(["P0 works at F0."]);
  expect(await listed(engine, group, { status: ["QUEUED"] })).toEqual([]);
  expect(await listed(engine, group, { status: ["DONE", "FAILED"] }, { knownAt })).toEqual([]);
  const untouched = { status: "QUEUED", error: null, appliedAt: null, calls: 0 };
  expect(await listed(engine, group, { status: ["QUEUED"] }, { knownAt })).toMatchObject([untouched, untouched]);
});

test("the feed resumes after a commit, and sees those of another engine", async () => {
  const { open, group } = await setUp();
  const [watcher, writer] = [await open({}, false), await open({}, false)];
  const [first] = await writer.add(["One."]);
  const [second] = await writer.add(["Two."]);
  const leaving = new AbortController();
  const feed = watcher.ingestion.changes({ group, after: first.recordedAt }, leaving.signal);
  expect((await feed.next()).value).toEqual({
    recordedAt: second.recordedAt,
    previous: first.recordedAt,
    kind: "ADD_EPISODE",
    about: [second.id],
  });
  const next = feed.next();
  const later = await writer.add(["Three.", "Four."]);
  expect((await next).value.about).toEqual(later.map(({ id }) => id));
  const last = feed.next();
  leaving.abort();
  expect((await last).done).toBe(true);
});

test("an entity's summary holds no fact that has ended or been retracted", async () => {
  const { open, group } = await setUp();
  const { add, drained, jobs, engine } = await open();
  await add(["Ada works at Acme since 2010.", "Ada works at Birch since 2015."]);
  await drained();
  const [{ id, subject }] = await jobs();
  const summary = async (clocks = {}) =>
    (await engine.graph.summaries([{ view: await engine.graph.view({ group, ...clocks }), id: subject }]))[0] ?? "";
  expect((await summary()).match(/Acme|Birch/g)).toEqual(["Birch"]);
  expect((await summary({ asOf: Date.UTC(2012) })).match(/Acme|Birch/g)).toEqual(["Acme"]);
  await engine.retractFact({ group, id });
  expect(await summary()).not.toContain("Birch");
});
