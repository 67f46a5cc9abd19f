import { ontologyFromJson } from "@erstwhile/ontology";
import { expect, onTestFinished, test } from "vitest";
import { Engine, FOREVER } from "../../src/index.ts";
import { startScriptedModel } from "../scripted-model.ts";
import { freshGroup, openTestStore } from "../stores.ts";

const store = await openTestStore();
const text = { type: "string" };
const schema = { type: "object", properties: { dob: text, town: text, job: text, badge: text, email: text } };
const ontology = ontologyFromJson({ entities: { Person: { schema, keys: ["email"] }, Firm: {} } });
const person = (name, attributes?) => ({ type: "Person", name, attributes });

async function open(model?) {
  const engine = await Engine.open({ store, ontology, model, queue: { concurrency: 0 } });
  onTestFinished(() => engine.close());
  const group = freshGroup();
  return {
    engine,
    group,
    add: async (...entities) => (await engine.addFacts({ group, entities })).entities,
    compare: (left, right) => engine.resolution.compareEntities({ group, left, right }),
    resolve: (advice?) => engine.resolution.resolveEntities({ group, advice }),
    rows: async (table, where = {}) => (await store.read(group).find(table, [{ index: "key", where }]))[0],
  };
}

test("a write merges a variant, asks about a doubtful one, and can say why", async () => {
  const { add, compare } = await open();
  const [firm, mira, teo] = await add(
    { type: "Firm", name: "Tarn Cider Ltd" },
    person("Mira Holt"),
    person("Teo Brask"),
  );
  const [again, initial] = await add({ type: "Firm", name: "Tarn Cider Limited" }, person("M. Holt"));
  expect(again).toBe(firm);
  expect(await compare(mira, initial)).toMatchObject({ outcome: "PENDING", decisions: [expect.any(String)] });
  expect(await compare(mira, teo)).toMatchObject({ outcome: "UNLIKELY", decisions: [] });
  expect(await compare(mira, firm)).toMatchObject({ outcome: "RULED_OUT" });
  await expect(compare(mira, "nobody")).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("a new name under a known identifier is a decision of its own", async () => {
  const { add, rows } = await open();
  const named = (name) => person(name, { email: "mh@example.org" });
  const [first] = await add(named("Mira Holt"));
  const later = [
    ...(await add(named("Captain"), named("Skipper 2"), named("Skipper 3"))),
    ...(await add(named("Captain"))),
  ];
  expect(new Set(later)).toEqual(new Set([first]));
  const decisions = await rows("decisions", { recordedTo: FOREVER });
  expect(decisions.map(({ rule, status }) => `${rule} ${status}`)).toEqual(Array(3).fill("IDENTIFIER APPLIED"));
});

test("changed attributes part namesakes only where the name is common", async () => {
  const { add } = await open();
  const [before, after] = [
    { dob: "1950-01-02", town: "Ghent" },
    { dob: "1988-11-20", town: "Turku" },
  ];
  const crowd = ["John Holt", "John Brask", "Ines Smith", "Teo Smith"].map((name) => person(name));
  const [john, zora] = await add(person("John Smith", before), person("Zora Quill", before), ...crowd);
  const later = await add(person("John Smith", after), person("Zora Quill", after));
  expect([later[0] === john, later[1] === zora]).toEqual([false, true]);
});

test("resolveEntities finds what a write's candidates missed, respects a person's word, and then rests", async () => {
  const { engine, group, add, compare, resolve } = await open();
  const badge = { dob: "1950-01-02", badge: "B-77120" };
  const firm = (name) => ({ type: "Firm", name });
  await add(
    ...[..."abcdefghjklmnopqrs"].flatMap((letter) => [
      firm(`Tarn Cid${letter.repeat(8)} Ltd`),
      firm(`Cider ${letter.repeat(4)} Services Ltd`),
    ]),
  );
  // They share only what is too common for a write to follow.
  const [right, mistyped] = await add(firm("Tarn Cider Services Ltd"), firm("Tarn Cider Sevrices Ltd"));
  const [teo, initial] = await add(person("Teo Brask"), person("T. Brask"));
  await engine.identity.merge({ group, ids: [teo], apart: [initial] });
  await add(person("Teo Brask", badge), person("T. Brask", badge));
  expect((await compare(right, mistyped)).outcome).toBe("LIKELY");

  const { recordedAt } = await resolve();
  expect((await compare(right, mistyped)).outcome).toBe("MERGED");
  expect((await compare(teo, initial)).outcome).toBe("KEPT_APART");
  expect(await resolve()).toEqual({ recordedAt });
});

test("the index holds nothing once its entities are gone", async () => {
  const { engine, group, rows } = await open();
  const episodes = [];
  for (const name of ["Mira Holt", "Holt, Mira", "M. Holt"]) {
    episodes.push((await engine.addFacts({ group, entities: [person(name, { town: "Ghent" })] })).episode.id);
  }
  expect(await rows("matchTerms")).not.toEqual([]);
  for (const id of episodes) await engine.retractEpisode({ group, id });
  expect(await rows("matchTerms")).toEqual([]);
});

test("a model advises on all questions in one call, and merges only when told to", async () => {
  const model = await startScriptedModel(({ input }) => {
    const verdictOn = (records) => (records[0].names[0].includes("Holt") ? "same" : "different");
    return JSON.stringify({
      pairs: input.pairs.map(({ pair, records }) => ({ pair, verdict: verdictOn(records), reason: "So." })),
    });
  });
  onTestFinished(() => model.close());
  for (const [advice, outcome] of [
    ["ADVISE", "PENDING"],
    ["MERGE", "MERGED"],
  ]) {
    const { add, compare, resolve, rows } = await open(model.options);
    const [mira, m, teo, t] = await add(
      ...["Mira Holt", "M. Holt", "Teo Brask", "T. Brask"].map((name) => person(name)),
    );
    const calls = model.calls.length;
    await resolve();
    expect(model.calls).toHaveLength(calls);
    await resolve(advice);
    await resolve(advice);
    expect(model.calls).toHaveLength(calls + 1);
    expect([(await compare(mira, m)).outcome, (await compare(teo, t)).outcome]).toEqual([outcome, "PENDING"]);
    const decisions = await rows("decisions", { recordedTo: FOREVER });
    expect(decisions.map(({ signals }) => signals.at(-1).detail).sort()).toEqual([
      "The model says different: So.",
      "The model says same: So.",
    ]);
  }
  await expect((await open()).resolve("ADVISE")).rejects.toThrow("none is configured");
});
