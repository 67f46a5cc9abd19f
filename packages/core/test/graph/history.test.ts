import fc from "fast-check";
import { expect, test } from "vitest";
import { BEGINNING } from "../../src/time/moment.ts";
import { onNeo4j } from "../stores.ts";
import { at, engine, knows, likes, person, store, visited, works, world } from "./world.ts";

const name = fc.constantFrom("Ada", "Bo", "Cy");
const year = fc.integer({ min: 2000, max: 2008 });
const claim = fc
  .tuple(fc.constantFrom(works, likes, knows, visited), name, name, fc.option(year), fc.option(year, { freq: 2 }))
  .filter(([make, subject, object, from, to]) => (make !== knows || subject !== object) && !(from && to && from > to))
  .map(([make, subject, object, from, to]) => make(subject, object, from?.toString(), to?.toString()));
const writes = fc.array(
  fc.record({ stated: year, facts: fc.array(claim, { maxLength: 4 }), age: fc.nat(2), retract: fc.boolean() }),
  { minLength: 2, maxLength: 5 },
);

/** Makes the writes, and calls `then` with the time of each. */
async function play({ tell, read, group }, steps, then) {
  for (const { stated, facts, age, retract } of steps) {
    await then((await tell(`${stated}`, facts, [person("Ada", { age })])).recordedAt);
    const [fact] = (await read("facts", { validity: "ALL" })).nodes;
    if (retract && fact) await then((await engine.retractFact({ group, id: fact.id })).recordedAt);
  }
}

test("no later write changes any answer at an earlier knownAt", async () => {
  const answers = async ({ read, all }, knownAt) => {
    const clocks = { knownAt, asOf: "2005" };
    const list = (method, request = {}) => all(method, { ...clocks, ...request }, 50);
    const [entities, facts] = [await list("entities"), await list("facts", { validity: "ALL" })];
    const about = (nodes, reads, lists) =>
      nodes.flatMap((node) => [
        ...reads.map((method) => read(method, { ...clocks, id: node.id, entity: node })),
        ...lists.map((method) => list(method, { id: node.id, entity: node })),
      ]);
    return Promise.all([
      entities,
      facts,
      list("episodes"),
      list("decisions"),
      ...about(entities, ["aliases", "attributes", "summaries", "neighborhoods"], ["timelines", "entityEpisodes"]),
      ...about(facts, ["factsById", "supersededBy"], ["factVersions", "evidence", "factEpisodes"]),
    ]);
  };
  await fc.assert(
    fc.asyncProperty(writes, async (steps) => {
      const scene = world();
      const seen = new Map();
      await play(scene, steps, async (knownAt) => seen.set(knownAt, await answers(scene, knownAt)));
      for (const [knownAt, expected] of seen) expect(await answers(scene, knownAt)).toEqual(expected);
    }),
    { seed: 1, numRuns: onNeo4j ? 2 : 25 },
  );
});

test("pages and counts agree with a plain reading of every row", async () => {
  const holds = {
    VALID: (row, asOf) =>
      row.validFrom !== BEGINNING && row.validFrom <= asOf && (row.relation === "VISITED" || asOf < row.validTo),
    ENDED: (row, asOf) => row.validTo <= asOf && (row.relation !== "VISITED" || row.validFrom === BEGINNING),
    UPCOMING: (row, asOf) => row.validFrom > asOf,
    ALL: () => true,
  };
  const question = fc.record({
    asOf: fc.oneof(year, fc.constant(2999)).map(String),
    validity: fc.constantFrom(...Object.keys(holds)),
    end: fc.constantFrom("subject", "object", "entity", undefined),
  });
  await fc.assert(
    fc.asyncProperty(writes, fc.array(question, { minLength: 5, maxLength: 5 }), async (steps, questions) => {
      const scene = world();
      const commits = [];
      await play(scene, steps, (knownAt) => commits.push(knownAt));
      const [rows] = await store.read(scene.group).find("facts", [{ index: "key", where: {} }]);
      const ada = (await scene.entity("Ada")).id;
      for (const knownAt of commits) {
        for (const { asOf, validity, end } of questions) {
          const expected = rows
            .filter((row) => row.recordedFrom <= knownAt && knownAt < row.recordedTo && holds[validity](row, at(asOf)))
            .filter(
              (row) =>
                !end ||
                (end === "entity" || row.relation === "KNOWS" ? [row.subject, row.object] : [row[end]]).includes(ada),
            )
            .sort((a, b) => b.validFrom - a.validFrom || (a.id < b.id ? 1 : -1));
          const request = { knownAt, asOf, validity, where: end && { [end]: ada } };
          expect((await scene.all("facts", request)).map((fact) => fact.id)).toEqual(expected.map((row) => row.id));
          expect(await (await scene.read("facts", { ...request, first: 0 })).count()).toBe(expected.length);
        }
      }
    }),
    { seed: 2, numRuns: onNeo4j ? 4 : 40 },
  );
});
