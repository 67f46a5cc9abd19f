import { expect, test } from "vitest";
import { at, engine, graph, likes, person, works, world } from "../graph/world.ts";

async function story() {
  const w = world();
  const first = await w.tell(
    "2020",
    [
      works("Ada", "Acme", "2010"),
      works("Bo", "Acme", "2010"),
      works("Cy", "Acme", "2010"),
      likes("Di", "Ada", "2010"),
      likes("Ed", "Ada", "2010", "2022"),
      likes("Flo", "Ada", "2010"),
      likes("Gus", "Ada", "2010", "2015"),
    ],
    [person("Flo", { age: 30 })],
  );
  await w.tell(
    "2023",
    [
      works("Ada", "Bolt", "2022"),
      works("Bo", "Bolt", "2018"),
      works("Cy", "Bolt", "2010"),
      likes("Hal", "Ada", "2022", "2023"),
      likes("Ivy", "Ada", "2090"),
      likes("Gus", "Ada", "2010", "2013"),
    ],
    [person("Flo", { age: 33 })],
  );
  const [mistake] = (await w.read("facts", { where: { subject: (await w.entity("Di")).id } })).nodes;
  await engine.retractFact({ group: w.group, id: mistake.id });
  const names = new Map((await w.read("entities")).nodes.map(({ id, name }) => [id, name]));
  const line = ({ kind, effect, before, after }) => {
    const { fact, value } = after ?? before;
    return `${kind} ${effect} ${names.get((fact ?? value).subject)} ${fact ? names.get(fact.object) : value.value}`;
  };
  /** Every page, checked against the count. */
  const changes = async ({ to, ...request }) => {
    const view = await graph.view({ group: w.group, ...to });
    const lines = [];
    for (let after = null; ; ) {
      const [page] = await engine.traversal.changes([{ view, first: 3, after, ...request }]);
      lines.push(...page.nodes.map(line));
      after = page.cursor(2);
      if (page.hasNextPage) continue;
      expect(await page.count()).toBe(lines.length);
      return lines.sort();
    }
  };
  return { ...w, changes, knownAt: first.recordedAt };
}

const told = await story();

test("changes tell the world changing from learning late and from being wrong", async () => {
  expect(await told.changes({ from: { asOf: at("2021"), knownAt: told.knownAt } })).toEqual([
    "LEARNT_LATE ADDED Bo Bolt",
    "LEARNT_LATE ADDED Cy Bolt",
    "LEARNT_LATE ENDED Bo Acme",
    "WAS_WRONG REMOVED Cy Acme",
    "WAS_WRONG REMOVED Di Ada",
    "WAS_WRONG REVISED Gus Ada",
    "WORLD_CHANGED BEGAN Ada Bolt",
    "WORLD_CHANGED BEGAN Flo 33",
    "WORLD_CHANGED BEGAN_AND_ENDED Hal Ada",
    "WORLD_CHANGED ENDED Ada Acme",
    "WORLD_CHANGED ENDED Ed Ada",
    "WORLD_CHANGED ENDED Flo 30",
  ]);
});

test("either clock can move alone, for one entity or one kind", async () => {
  const { changes, knownAt, entity } = told;
  expect(await changes({ from: { asOf: at("2021") }, to: { knownAt } })).toEqual(["WORLD_CHANGED ENDED Ed Ada"]);
  expect(await changes({ from: { knownAt }, entity: (await entity("Flo")).id })).toEqual([
    "LEARNT_LATE ADDED Flo 33",
    "LEARNT_LATE ENDED Flo 30",
  ]);
  expect(await changes({ from: { knownAt }, entity: (await entity("Ada")).id, kinds: ["WAS_WRONG"] })).toEqual([
    "WAS_WRONG REMOVED Di Ada",
    "WAS_WRONG REVISED Gus Ada",
  ]);
});

test("points that are missing or out of order are refused", async () => {
  await expect(told.changes({ from: {} })).rejects.toThrow('"from" needs');
  await expect(told.changes({ from: { asOf: at("2999") } })).rejects.toThrow("Swap them");
});
