import { expect, test } from "vitest";
import { applyProposals } from "../../src/identity/proposals.ts";
import { parseMoment } from "../../src/index.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { record } from "../../src/ledger/record.ts";
import { ontology } from "../ledger/story.ts";
import { openTestStore } from "../stores.ts";
import { Cast, person } from "./cast.ts";

const store = await openTestStore();
const ledger = new Ledger({ store, ontology, now: Date.now, wholeUpTo: 16 });
const write = (cast, work) =>
  ledger.write(cast.group, async (workshop) => ({
    result: await work(workshop),
    commit: { kind: "MERGE", about: "" },
  }));
const job = (subject, firm, validFrom) => ({
  subject,
  relation: "WORKS_AT",
  object: { type: "Thing", name: firm },
  validFrom,
});

async function castOf(...lines) {
  const cast = await Cast.open(store);
  for (const line of lines) await cast.tell("2024", line);
  return cast;
}

async function ask(cast, ...pairs) {
  const proposals = [];
  for (const [a, b] of pairs)
    proposals.push({
      left: await cast.id(a),
      right: await cast.id(b),
      rule: "SCORE",
      score: 0.6,
      signals: [],
      merge: false,
    });
  await write(cast, (workshop) => applyProposals(proposals, workshop));
  return (await cast.merges()).filter(({ status }) => status === "PENDING").map(({ id }) => id);
}

test("a merge refolds, both ids resolve, and its undo gives each side its later facts and its id back", async () => {
  const cast = await castOf("Ada WORKS_AT Elm 2011..", "Bo WORKS_AT Fir 2015..");
  const ids = [await cast.id("Ada"), await cast.id("Bo")];
  const decision = await cast.merge("Ada", "Bo");
  const { recordedAt } = await cast.tell("2024", "Bo WORKS_AT Oak 2020..");
  const merged = ["Ada/Bo WORKS_AT Elm 2011..2015", "Ada/Bo WORKS_AT Fir 2015..2020", "Ada/Bo WORKS_AT Oak 2020.."];
  expect(await cast.timeline()).toEqual(merged);
  expect(await cast.shown(ids[1])).toEqual(await cast.shown(ids[0]));

  await cast.undo(decision);
  expect(await cast.timeline()).toEqual([
    "Ada WORKS_AT Elm 2011..",
    "Bo WORKS_AT Fir 2015..2020",
    "Bo WORKS_AT Oak 2020..",
  ]);
  expect(await cast.shown(ids[1])).toMatchObject({ id: ids[1], name: "Bo" });
  expect(await cast.timeline(recordedAt)).toEqual(merged);
  expect((await cast.shown(ids[1], { knownAt: recordedAt })).id).toBe(ids[0]);
});

test("a merge of several is one step, and those left out stay out", async () => {
  const cast = await castOf("Ada MEMBER_OF Elm", "Bo MEMBER_OF Elm", "Cy MEMBER_OF Elm", "Di MEMBER_OF Elm");
  const [ada, bo, cy, di] = await Promise.all(["Ada", "Bo", "Cy", "Di"].map((name) => cast.id(name)));
  const { decision } = await cast.engine.identity.merge({ group: cast.group, ids: [ada, bo, cy], apart: [di] });
  expect(await cast.cast()).toEqual(["Ada/Bo/Cy", "Di", "Elm"]);
  await expect(cast.merge("Cy", "Di")).rejects.toMatchObject({ code: "CONFLICT" });
  await cast.undo(decision);
  expect(await cast.cast()).toEqual(["Ada", "Bo", "Cy", "Di", "Elm"]);
  await cast.merge("Cy", "Di");
});

test.each([
  [["Ada"], "BAD_USER_INPUT", /at least two/],
  [["Ada", "Elm"], "BAD_USER_INPUT", /"Ada" is of type Person and "Elm" is of type Thing/],
  [["Ada", "Nobody"], "NOT_FOUND", /no entity with the id "missing"/],
])("merging %s is refused", async (names, code, message) => {
  const cast = await castOf("Ada MEMBER_OF Elm");
  const ids = await Promise.all(names.map(async (name) => (await cast.id(name)) ?? "missing"));
  await expect(cast.engine.identity.merge({ group: cast.group, ids })).rejects.toMatchObject({ code, message });
});

test("questions that verdicts answer leave the queue, and return when those are undone", async () => {
  const cast = await castOf("Ada MEMBER_OF Elm", "Bo MEMBER_OF Fir", "Cy MEMBER_OF Oak");
  const [adaBo, boCy] = await ask(cast, ["Ada", "Bo"], ["Bo", "Cy"], ["Ada", "Cy"]);
  await cast.judge(boCy, "REJECT");
  await cast.judge(adaBo, "APPROVE");
  expect(await ask(cast, ["Ada", "Cy"])).toEqual([]);
  await cast.undo(adaBo);
  expect(await ask(cast)).toHaveLength(2);
  expect(await cast.cast()).toContain("Ada");
});

test("an automatic merge that is undone is not made again", async () => {
  const cast = await castOf("Ada MEMBER_OF Elm", "Bo MEMBER_OF Fir");
  const proposal = {
    left: await cast.id("Ada"),
    right: await cast.id("Bo"),
    rule: "SCORE",
    score: 1,
    signals: [],
    merge: true,
  };
  await write(cast, (workshop) => applyProposals([proposal], workshop));
  await cast.undo((await cast.merges())[0].id);
  expect(await write(cast, (workshop) => applyProposals([proposal], workshop))).toEqual({ merged: 0, asked: 0 });
  expect(await cast.merges()).toMatchObject([{ status: "UNDONE" }]);
});

test("a bare name that joined merged namesakes is resolved again when they part", async () => {
  const cast = await Cast.open(store);
  const namesakes = ["1950", "1980"].map((born) => person("Mira Holt", { attributes: { born } }));
  const { entities } = await cast.add({
    entities: namesakes,
    facts: namesakes.map((one, n) => job(one, `Firm${n}`, `200${n}`)),
  });
  const { decision } = await cast.engine.identity.merge({ group: cast.group, ids: entities });
  await cast.add({ facts: [job(person("Mira Holt"), "Oak", "2020")] });
  const holders = async () => new Set((await cast.facts()).map(({ subject }) => subject)).size;
  expect(await holders()).toBe(1);
  await cast.undo(decision);
  expect(await holders()).toBe(3);
});

test("a split takes mentions with their claims, lasts, and can be undone", async () => {
  const cast = await castOf("Ada WORKS_AT Elm 2011..", "Ada WORKS_AT Fir 2015..", "Bo MEMBER_OF Oak 2016..");
  await cast.merge("Ada", "Bo");
  const before = await cast.timeline();
  const [, second, bo] = (await cast.rows("mentions")).filter(({ type }) => type === "Person");
  const split = await cast.engine.identity.split({ group: cast.group, mentions: [second.id, bo.id] });
  expect(await cast.timeline()).toEqual([
    "Ada WORKS_AT Elm 2011..",
    "Ada/Bo MEMBER_OF Oak 2016..",
    "Ada/Bo WORKS_AT Fir 2015..",
  ]);
  const again = cast.engine.identity.merge({ group: cast.group, ids: [split.entity, split.rest] });
  await expect(again).rejects.toMatchObject({ code: "CONFLICT" });
  await cast.undo(split.decision);
  expect(await cast.timeline()).toEqual(before);
});

test("a split leaves the entity a mention, and does not divide a key", async () => {
  const cast = await Cast.open(store);
  for (const name of ["Ada", "Ada Lind"]) await cast.add({ entities: [person(name, { key: "1" })] });
  const ids = (await cast.rows("mentions")).map(({ id }) => id);
  const split = (mentions) => cast.engine.identity.split({ group: cast.group, mentions });
  await expect(split(ids)).rejects.toThrow(/Leave at least one/);
  await expect(split(ids.slice(1))).rejects.toThrow(/key "1" are one entity/);
});

test("a rename has a date, keeps the old name as an alias, and goes with its episode", async () => {
  const cast = await castOf("Ada WORKS_AT Elm 2011..");
  const id = await cast.id("Elm");
  const { episode } = await cast.engine.identity.rename({ group: cast.group, id, name: "Elmwood Ltd", from: "2020" });
  await cast.tell("2024", "Bo WORKS_AT Elm 2022..");
  expect((await cast.shown(id)).name).toBe("Elmwood Ltd");
  expect((await cast.shown(id, { asOf: parseMoment("2019").at })).name).toBe("Elm");
  await cast.retract({ episode: { id: episode } });
  expect(await cast.cast()).toEqual(["Ada", "Bo", "Elm"]);
  expect((await cast.shown(id)).name).toBe("Elm");
});

test.each(["Elm", "Fir"])("a rename in a text finds the entity that was known as %s", async (known) => {
  const cast = await castOf(`Ada WORKS_AT ${known} 2011..`);
  const { episode } = await cast.add({ referenceTime: "2020", entities: [person("Ada")] });
  const renamed = { type: "Thing", name: "Fir", renamedFrom: "Elm", key: null, attributes: {}, attributesFrom: null };
  const [id] = await write(cast, (workshop) => record(episode, { entities: [renamed], facts: [] }, workshop));
  expect(await cast.cast()).toEqual(["Ada", "Elm/Fir"]);
  expect([(await cast.shown(id, { asOf: 0 })).name, (await cast.shown(id)).name]).toEqual(["Elm", "Fir"]);
});

test("a retyped entity is found under its new type, unless a fact forbids it", async () => {
  const cast = await castOf("Ada MEMBER_OF Elm");
  const [id] = (await cast.add({ entities: [{ type: "Thing", name: "Jordan" }] })).entities;
  const retype = (id) => cast.engine.identity.retype({ group: cast.group, id, type: "Person" });
  await retype(id);
  expect((await cast.add({ entities: [person("Jordan")] })).entities).toEqual([id]);
  await expect(retype(await cast.id("Elm"))).rejects.toThrow(/MEMBER_OF fact, which goes to Thing, not Person/);
});

test("reading an episode again keeps the ids of what it still says", async () => {
  const cast = await Cast.open(store);
  const { episode } = await cast.tell("2020", "Ada WORKS_AT Elm 2011..", "Bo WORKS_AT Fir 2012..");
  const kept = await cast.idOf("Ada");
  const end = (type, name) => ({ type, name, key: null, attributes: {}, attributesFrom: null });
  const [{ kind, validFrom, validFromPrecision, validFromInferred, validTo, validToPrecision }] =
    await cast.rows("claims");
  const dates = { kind, validFrom, validFromPrecision, validFromInferred, validTo, validToPrecision };
  const fact = {
    subject: end("Person", "Ada"),
    relation: "WORKS_AT",
    object: end("Thing", "Elm"),
    dates,
    attributes: {},
  };
  await write(cast, (workshop) => record(episode, { entities: [], facts: [fact] }, workshop));
  expect(await cast.facts()).toMatchObject([{ id: kept }]);
  expect(await cast.cast()).toEqual(["Ada", "Elm"]);
});
