import { afterAll, expect, test } from "vitest";
import { tables } from "../../src/store/tables.ts";
import { Cast, person } from "../identity/cast.ts";
import { claim, Story } from "../ledger/story.ts";
import { onNeo4j } from "../stores.ts";
import { allRows, storeWithFiles, tablesWith } from "./traces.ts";

const { store, inFiles } = await storeWithFiles();
afterAll(() => store.close());

const erase = (story, { episode }) => story.engine.forgetting.eraseEpisode({ group: story.group, id: episode.id });
const saying = (line, sentence) => ({ ...claim(line), sentence });

test("erasure has a way with every table", () => {
  // Before you add a table here, see that its rows cannot outlive the text that they were made from.
  const ways = {
    "removed with the episode, or redacted": ["episodes", "mentions", "claims", "originals", "withdrawals"],
    "removed with the claim, or only counts and ids": ["graphitiClaims", "graphitiProgress"],
    "made again from what is left": ["statements", "profiles", "handles", "matchTerms"],
    "rewritten at every recorded time": ["facts", "values", "evidence", "entities", "aliases", "entityKeys"],
    "removed, or stripped of what they quote": ["decisions", "verdicts", "redirects"],
    "digests, removed with the episode, or only counts and times": ["importMarks", "imports"],
    "left to a follower": ["extractions", "threads", "threadSummaries", "embeddings", "communities", "members"],
    "kept, as they hold no user's text": [
      ...["commits", "usage", "builds", "searchChanges", "embeddingProgress", "standings", "ontologies"],
    ],
  };
  expect(Object.values(ways).flat().sort()).toEqual(Object.keys(tables).sort());
});

test("what it closed reopens and what it added goes, at every knownAt", async () => {
  const story = await Story.open(store);
  await story.tell("2020", "Ada WORKS_AT Acme 2020..");
  const acme = await story.idOf("Ada WORKS_AT Acme");
  const secret = await story.tell("2022", "Ada WORKS_AT Quarrion 2022..");
  const later = await story.tell("2024", "Ada WORKS_AT Globex 2024..");
  expect(inFiles("quarrion")).toBe(!onNeo4j);

  const { receipt } = await erase(story, secret);
  expect(receipt).toMatchObject({ episodes: 1, entities: 1, mentions: 2, claims: 1, facts: 1, redactedEpisodes: 0 });
  expect(await story.timeline(secret.recordedAt)).toEqual(["Ada WORKS_AT Acme 2020.."]);
  expect(await story.timeline(later.recordedAt)).toEqual([
    "Ada WORKS_AT Acme 2020..2024",
    "Ada WORKS_AT Globex 2024..",
  ]);
  expect(await story.idOf("Ada WORKS_AT Acme")).toBe(acme);
  expect(await tablesWith(story, "quarrion", `${secret.episode.id}.`)).toEqual([]);
  expect(inFiles("quarrion")).toBe(false);
  await expect(erase(story, secret)).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("a slot is rewritten though a corrected claim in it was about a merged entity for a while", async () => {
  const story = await Cast.open(store);
  await story.tell("2019", "Bo WORKS_AT Oak 2019..");
  const secret = await story.tell("2020", "Ada WORKS_AT Quarrion 2010..", "Cy WORKS_AT Oak 2019..");
  await story.tell("2021", "Ada WORKS_AT Elm 2020..");
  await story.tell("2022", "Ada WORKS_AT Globex 2020..");
  await story.undo(await story.merge("Oak", "Elm"));
  await erase(story, secret);
  expect(await story.timeline()).toEqual(["Ada WORKS_AT Globex 2020..", "Bo WORKS_AT Oak 2019.."]);
  const corrections = (await story.decisions()).filter(({ rule }) => rule === "CORRECTION");
  expect(corrections.map(({ line }) => line)).toEqual(["CORRECTION Elm>Globex APPLIED"]);
});

test("an end that copied the erased sentence is stated again without it", async () => {
  const story = await Story.open(store);
  const secret = await story.add({ facts: [saying("Ada WORKS_AT Acme 2019.. role=vexil", "Ada is a vexil at Acme")] });
  await story.tell("2021", "Ada WORKS_AT Acme 2020..");
  await story.engine.endFact({ group: story.group, id: await story.idOf("Ada"), validTo: "2023" });
  await erase(story, secret);
  expect(await story.timeline()).toEqual(["Ada WORKS_AT Acme 2020..2023"]);
  expect(await tablesWith(story, "vexil")).toEqual([]);
});

test("a verdict passes to a claim that says the same, and goes with the last of them", async () => {
  const story = await Story.open(store);
  await story.tell("2020", "Ada WORKS_AT Acme 2020..");
  const first = await story.tell("2022", "Ada WORKS_AT Globex 2022..");
  const second = await story.tell("2023", "Ada WORKS_AT Globex 2022..");
  await story.review(await story.decision(), "OLD_NEVER_TRUE", { note: "See the marrowby letter" });
  await erase(story, first);
  expect(await story.timeline()).toEqual(["Ada WORKS_AT Globex 2022.."]);
  expect((await story.decisions()).map(({ line }) => line)).toEqual(["RIVAL Acme>Globex REJECTED"]);
  expect(await tablesWith(story, "marrowby")).toEqual([]);
  await erase(story, second);
  expect(await story.timeline()).toEqual(["Ada WORKS_AT Acme 2020.."]);
  expect(await tablesWith(story, "rival", "globex")).toEqual([]);
});

test("an entity goes with all that was merged into it, and others keep their facts", async () => {
  const story = await Cast.open(store);
  const first = await story.add({
    referenceTime: "2020",
    key: "note-1",
    speaker: "Dorvane",
    content: "Dorvane joined Wheezers. She is asthmatic. Ben works at Acme. Dorvane got Ben into Choir.",
    entities: [person("Ben", { attributes: { occupation: "Aide to Dorvane" } })],
    facts: [
      { ...claim("Dorvane MEMBER_OF Wheezers"), quote: "Dorvane joined Wheezers." },
      { ...claim("Ben WORKS_AT Acme"), quote: "Ben works at Acme." },
      saying("Ben MEMBER_OF Choir", "Dorvane got Ben into Choir."),
    ],
  });
  await story.tell("2021", "Xilda MARRIED_TO Ben");
  await story.merge("Dorvane", "Xilda");
  const id = await story.id("Xilda");
  const { receipt } = await story.engine.forgetting.eraseEntity({ group: story.group, id });

  expect(receipt).toMatchObject({ episodes: 1, redactedEpisodes: 1, entities: 3, decisions: 1 });
  for (const knownAt of [first.recordedAt, undefined])
    expect(await story.timeline(knownAt)).toEqual(["Ben MEMBER_OF Choir ~2020..", "Ben WORKS_AT Acme ~2020.."]);
  expect((await story.rows("episodes"))[0].content).toMatch(/^Ben works at Acme\.\nBen .* Choir/);
  const words = ["dorvane", "xilda", "wheezers", "asthmatic"];
  expect(await tablesWith(story, ...words)).toEqual([]);
  expect(words.filter(inFiles)).toEqual([]);
  await erase(story, first);
  expect(await story.rows("profiles")).toEqual([]);
});

test("a group is closed while its erasure is unfinished, and can be used again after it", async () => {
  let writes = Number.POSITIVE_INFINITY;
  const failing = {
    read: (group) => store.read(group),
    groups: async () => [],
    scrub: () => store.scrub(),
    write: (...call) => (writes-- > 0 ? store.write(...call) : Promise.reject(new Error("Power cut"))),
  };
  const [story, other] = [await Story.open(failing, { now: () => 1000 }), await Story.open(store)];
  await other.tell("2020", "Ada WORKS_AT Acme");
  const last = await story.tell("2020", ...Array.from({ length: 20 }, (_, n) => `Ada MEMBER_OF Jorvik${n}x${n}`));
  const eraseGroup = () => story.engine.forgetting.eraseGroup({ group: story.group });
  writes = 3;
  await expect(eraseGroup()).rejects.toThrow("Power cut");
  writes = Number.POSITIVE_INFINITY;
  await expect(story.tell("2021", "Ada WORKS_AT Acme")).rejects.toThrow("call eraseGroup again");

  const { recordedAt, receipt } = await eraseGroup();
  expect(receipt.facts).toBe(20);
  expect(recordedAt).toBeGreaterThan(last.recordedAt);
  expect(await tablesWith(story, "jorvik", "ada", last.episode.id)).toEqual([]);
  expect((await allRows(store, story.group)).matchTerms).toEqual([]);
  expect(inFiles("jorvik")).toBe(false);
  expect((await story.tell("2021", "Ben WORKS_AT Acme")).recordedAt).toBeGreaterThan(recordedAt);
  expect(await story.timeline()).toHaveLength(1);
  expect(await other.timeline()).toHaveLength(1);
});

// The rows that are asked for are the same on either store.
test.skipIf(onNeo4j)("erasing an episode reads and writes no more rows at a larger hub", async () => {
  const cost = async (size) => {
    let rows = 0;
    const counted = (transaction) => ({
      count: (...call) => transaction.count(...call),
      apply: (changes) => transaction.apply(changes),
      async find(...call) {
        const lists = await transaction.find(...call);
        rows += lists.flat().length;
        return lists;
      },
    });
    const story = await Story.open({
      read: (group) => store.read(group),
      groups: async () => [],
      scrub: () => store.scrub(),
      write: (group, work) => store.write(group, (transaction) => work(counted(transaction))),
    });
    const joining = (key) => ({ ...claim("Ada MEMBER_OF Club"), object: { type: "Thing", name: `Club ${key}`, key } });
    const hub = { entities: [person("Ada", { attributes: { occupation: "cook" } })] };
    for (let n = 0; n < size; n++) await story.add({ ...hub, facts: [joining(`${n}`)] });
    const secret = await story.add({ ...hub, facts: [claim("Ada MEMBER_OF Elm")] });
    await story.add({ ...hub, facts: [joining("last")] });
    rows = 0;
    await erase(story, secret);
    return rows;
  };
  expect(await cost(200)).toBeLessThanOrEqual((await cost(40)) + 10);
});
