import { expect, test } from "vitest";
import { Migrations } from "../../src/index.ts";
import { ontology, Story } from "../ledger/story.ts";
import { openTestStore } from "../stores.ts";
import { changed, migrate, rename, reopened } from "./changed.ts";

const store = await openTestStore();
const oneClub = changed(({ relations }) => Object.assign(relations.MEMBER_OF, { cardinality: "onePerSubject" }));
const view = ({ engine, group }) => engine.graph.view({ group });

async function told(...lines) {
  const story = await Story.open(store);
  for (const line of lines) await story.tell("2025", line);
  return story;
}

const clubs = () => told("Ada MEMBER_OF Elm 2010..", "Ada MEMBER_OF Fir 2015..", "Bo MEMBER_OF Elm 2012..");

test("an addition needs no migration, and is remembered at the next write", async () => {
  const story = await clubs();
  const wider = changed(({ entities }) => Object.assign(entities, { Pet: {} }));
  await (await reopened(story, wider)).add({ entities: [{ type: "Pet", name: "Rex" }] });
  await expect(view(story)).rejects.toThrow("- Entity type Pet: removed");
});

test("an ontology that does not fit is refused, before a migration and after it", async () => {
  const story = await clubs();
  const next = await reopened(story, oneClub);
  await expect(view(next)).rejects.toThrow("cardinality was many, and is now onePerSubject");
  await expect(next.tell("2025", "Cy MEMBER_OF Elm")).rejects.toThrow("erstwhile ontology migrate");
  await migrate(story, oneClub);
  await expect(story.tell("2025", "Cy MEMBER_OF Elm")).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(view(story)).rejects.toMatchObject({ code: "CONFLICT" });
  await next.tell("2025", "Cy MEMBER_OF Elm 2020..");
  expect(await next.timeline()).toContain("Ada MEMBER_OF Elm 2010..2015");
});

test("declaring what an open ontology already holds needs a migration", async () => {
  const open = (more) => changed((json) => Object.assign(Object.assign(json, { open: true }).relations, more));
  const story = await Story.open(store, { ontology: open({}) });
  const [subject, object] = ["Ada", "Bo"].map((name) => ({ type: "Person", name }));
  await story.add({ facts: [{ subject, relation: "TRUSTS", object }] });
  await view(await reopened(story, open({ FEARS: {} })));
  await expect(view(await reopened(story, open({ TRUSTS: {} })))).rejects.toThrow("already in use");
});

test("a preview changes nothing and tells what applying does, and the past and other facts stay as they were", async () => {
  const story = await clubs();
  const [before, { knownAt }] = [await story.facts(), await view(story)];
  const preview = await new Migrations(store, oneClub).preview(story.group);
  expect(preview.facts).toEqual({ closed: 1, reopened: 0, removed: 0, added: 0 });
  expect((await view(story)).knownAt).toBe(knownAt);
  expect(await migrate(story, oneClub)).toEqual(preview);
  expect(await story.timeline(knownAt)).toEqual(before.map(({ line }) => line).sort());
  expect(await story.facts()).toContainEqual(before.find(({ line }) => line.startsWith("Bo")));
  expect((await migrate(story, ontology)).facts.reopened).toBe(1);
});

test("an interrupted migration is served to nobody, and resumes", async () => {
  const story = await clubs();
  let writes = 0;
  const failing = {
    read: (group) => store.read(group),
    write: (...work) => (++writes > 14 ? Promise.reject(new Error("Cut off")) : store.write(...work)),
  };
  await expect(migrate({ ...story, store: failing }, oneClub, { batchSize: 1 })).rejects.toThrow("Cut off");
  for (const each of [story, await reopened(story, oneClub)]) await expect(view(each)).rejects.toThrow("not finished");
  await expect(migrate(story, ontology)).rejects.toThrow("partway");
  expect((await migrate(story, oneClub)).facts.closed).toBe(1);
  await view(await reopened(story, oneClub));
});

test("verdicts and merges outlast renames, and can still be undone", async () => {
  const story = await told("Ada WORKS_AT Elm 2010..", "Ada WORKS_AT Fir 2015..");
  const truce = await story.review(await story.decision(), "REJECT");
  await story.tell("2025", "Bo WORKS_AT Elm 2010.. role=a", "Bo WORKS_AT Elm 2015.. role=b");
  await story.review(await story.decision("RIVAL Elm>Elm"), "REJECT");
  await story.tell("2025", "Cy WORKS_AT Elm 2010..", "Cy WORKS_AT Oak 2015..");
  await story.review(await story.decision("RIVAL Elm>Oak"), "APPROVE");
  const people = (type, ...names) => ({ entities: names.map((name) => ({ type, name })) });
  const { entities: ids } = await story.add(people("Person", "Ada", "Countess"));
  const { decision } = await story.engine.identity.merge({ group: story.group, ids });
  const before = await story.timeline();

  const renamed = changed(({ entities, relations }) => {
    rename(entities, "Person", "Human");
    rename(relations, "WORKS_AT", "SERVES");
    rename(relations.SERVES.schema.properties, "role", "post");
    delete relations.SERVES.schema.required;
    for (const relation of Object.values(relations))
      for (const end of ["from", "to"]) relation[end] = relation[end].map((type) => type.replace("Person", "Human"));
  });
  const renames = {
    types: [["Person", "Human"]],
    relations: [["WORKS_AT", "SERVES"]],
    attributes: [["SERVES", "role", "post"]],
  };
  await expect(migrate(story, renamed, { renames: { types: [["Persn", "Human"]] } })).rejects.toThrow('"Person"');
  const report = await migrate(story, renamed, { renames, batchSize: 2 });
  expect(report.facts).toEqual({ closed: 0, reopened: 0, removed: 0, added: 0 });
  const next = await reopened(story, renamed);
  expect(await next.timeline()).toEqual(
    before.map((line) => line.replace("WORKS_AT", "SERVES").replace("role", "post")),
  );
  expect(await next.decision("RIVAL Elm>Oak")).toMatchObject({ status: "APPROVED", flags: [] });
  expect((await next.add(people("Human", "Countess"))).entities).toEqual([ids[0]]);
  await next.undo({ id: decision });
  await next.undo(truce);
  expect(await next.timeline()).toContain("Ada SERVES Elm 2010..2015");
});

test("what no longer fits is set aside, and comes back by a migration when it fits again", async () => {
  const story = await told("Ada VISITED Elm 2010..");
  const without = changed(({ relations }) => delete relations.VISITED);
  expect(await migrate(story, without)).toMatchObject({ facts: { removed: 1 }, claims: { setAside: 1 } });
  await expect(view(story)).rejects.toThrow("may bring claims back");
  expect(await migrate(story, ontology)).toMatchObject({ facts: { added: 1 }, claims: { restored: 1 } });
});

test("an attribute's values take its new type where they can", async () => {
  const story = await Story.open(store);
  const entities = ["1951", "long ago"].map((born) => ({ type: "Person", name: born, attributes: { born } }));
  await story.add({ entities });
  const values = async () => (await story.rows("values")).map(({ value }) => value).sort();
  await migrate(
    story,
    changed(({ entities }) => Object.assign(entities.Person.schema.properties, { born: { type: "integer" } })),
  );
  expect(await values()).toEqual([1951]);
  await migrate(story, ontology);
  expect(await values()).toEqual(["1951", "long ago"]);
});

test("a new key, or a type that takes in another, merges what is now the same", async () => {
  const story = await Story.open(store);
  const person = (name) => ({ type: "Person", name, attributes: { occupation: "A-1815" } });
  await story.add({ entities: [person("Ada King"), person("Countess")] });
  await story.add({ entities: ["Person", "Thing"].map((type) => ({ type, name: `${type} one`, key: "k" })) });
  const next = changed((json) => {
    json.entities.Person.keys.push("occupation");
    delete json.entities.Thing;
    json.relations = {};
  });
  expect((await migrate(story, next, { renames: { types: [["Thing", "Person"]] } })).merged).toBe(2);
});
