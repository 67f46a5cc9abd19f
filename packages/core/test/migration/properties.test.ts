import fc from "fast-check";
import { expect, test } from "vitest";
import { histories, NARROW, runs, toInput } from "../ledger/histories.ts";
import { ontology, Story } from "../ledger/story.ts";
import { openTestStore } from "../stores.ts";
import { changed, migrate, rename, reopened } from "./changed.ts";

const store = await openTestStore();

const changes = fc.record({
  rule: fc.constantFrom("same", "many", "onePerSubject", "onePerObject", "oneToOne", "event", "removed"),
  symmetric: fc.boolean(),
  excludes: fc.boolean(),
  renamed: fc.boolean(),
  attributes: fc.constantFrom("same", "renamed", "removed"),
  batchSize: fc.constantFrom(1, 3, 500),
});

/** Changes one relation, and says how the same episodes would be written under the result. */
function scenario(relation, { rule, symmetric, excludes, renamed, attributes }) {
  const name = renamed && rule !== "removed" ? "NEW" : relation;
  const renames = { relations: name === relation ? [] : [[relation, name]], attributes: [] };
  const next = changed(({ entities, relations }) => {
    const own = relations[relation];
    const rivals = own.excludes ?? [];
    if (rule !== "same") Object.assign(own, { event: rule === "event", cardinality: /one/.test(rule) ? rule : "many" });
    if (relation === "MARRIED_TO") own.symmetric = symmetric;
    for (const rival of rivals) delete relations[rival].excludes;
    if (!excludes || own.event) delete own.excludes;
    for (const [owner, { schema }, attribute] of [
      ["Person", entities.Person, "occupation"],
      [name, rule === "removed" ? {} : own, "role"],
    ]) {
      if (!schema || attributes === "same") continue;
      if (attributes === "renamed") {
        renames.attributes.push([owner, attribute, "other"]);
        rename(schema.properties, attribute, "other");
      } else delete schema.properties[attribute];
      delete schema.required;
    }
    if (rule === "removed") delete relations[relation];
    else if (name !== relation) rename(relations, relation, name);
  });
  const restate = (values, attribute) => {
    const { [attribute]: value, ...rest } = values;
    if (attributes === "same" || value === undefined) return values;
    return attributes === "renamed" ? { ...rest, other: value } : rest;
  };
  const translate = ({ facts, entities, ...input }) => ({
    ...input,
    entities: [
      ...entities.map((entity) => ({ ...entity, attributes: restate(entity.attributes, "occupation") })),
      ...facts.map(({ subject }) => subject),
    ],
    facts: facts.flatMap((fact) => {
      if (fact.relation !== relation) return fact;
      return rule === "removed" ? [] : { ...fact, relation: name, attributes: restate(fact.attributes, "role") };
    }),
  });
  const back = {
    relations: renames.relations.map(([from, to]) => [to, from]),
    attributes: renames.attributes.map(([owner, from, to]) => [owner === name ? relation : owner, to, from]),
  };
  return { next, renames, back, translate };
}

test("migrating equals having ingested under the new ontology, and migrating back loses nothing", async () => {
  await fc.assert(
    fc.asyncProperty(histories(8), changes, async ([last, ...history], { batchSize, ...change }) => {
      const { relation } = toInput(last).facts[0];
      const { next, renames, back, translate } = scenario(relation, change);
      const inputs = history.map(toInput);
      // An event does not record whether its one date was given as a start or as an end.
      if (relation === "VISITED" && /one|many/.test(change.rule))
        for (const { facts } of inputs) for (const fact of facts) fact.validTo = null;
      const story = await Story.open(store);
      const fresh = await Story.open(store, { ontology: next });
      for (const input of inputs) await Promise.all([story.add(input), fresh.add(translate(input))]);
      const before = await story.everything();

      await migrate(story, next, { renames, batchSize });
      expect(await story.everything()).toEqual(await fresh.everything());
      await migrate(story, ontology, { renames: back, batchSize });
      expect(await story.everything()).toEqual(before);

      // A later write that folds only a window finds the statements as it needs them.
      await migrate(story, next, { renames });
      const input = translate(toInput(last));
      await Promise.all([(await reopened(story, next, NARROW)).add(input), fresh.add(input)]);
      expect(await story.everything()).toEqual(await fresh.everything());
    }),
    { ...runs(30), endOnFailure: true },
  );
}, 300_000);
