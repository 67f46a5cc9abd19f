import fc from "fast-check";
import { expect, test } from "vitest";
import { at, during, engine, graph, knows, likes, visited, world } from "../graph/world.ts";
import { onNeo4j } from "../stores.ts";

async function between({ group, entity }, from, to, { asOf, ...request } = {}) {
  const view = await graph.view({ group, asOf: asOf && at(asOf) });
  const ends = { from: (await entity(from))?.id ?? "nobody", to: (await entity(to))?.id ?? "nobody" };
  const [found] = await engine.traversal.paths([{ view, ...ends, ...request }]);
  return { ...found, names: found.paths.map((path) => path.entities.map((each) => each.name).join(" ")) };
}

test("a path uses only facts that held at the same time", async () => {
  const w = world();
  await w.tell("2025", [
    likes("Ada", "Bo", "2001", "2005"),
    likes("Bo", "Zed", "2005"),
    knows("Ada", "Cy", "2002"),
    likes("Di", "Cy", "2003", "2010"),
    likes("Di", "Zed", "2008"),
  ]);
  expect((await between(w, "Ada", "Zed")).names).toEqual([]);
  expect((await between(w, "Ada", "Zed", { asOf: "2009" })).names).toEqual(["Ada Cy Di Zed"]);
  expect(await between(w, "Zed", "Ada", { validity: "ALL" })).toMatchObject({
    names: ["Zed Di Cy Ada"],
    paths: [{ validFrom: at("2008"), validTo: at("2010") }],
    truncated: false,
  });
  for (const narrower of [{ during: during("2000", "2007") }, { depth: 2 }, { where: { relation: { eq: "LIKES" } } }]) {
    expect((await between(w, "Ada", "Zed", { validity: "ALL", ...narrower })).names).toEqual([]);
  }
  expect((await between(w, "Ada", "Nobody")).names).toEqual([]);
  await expect(between(w, "Ada", "Zed", { depth: 7 })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});

test("parallel facts make one path, and in a search over time events must share a date", async () => {
  const w = world();
  await w.tell("2025", [visited("Ada", "Rome", "2001"), visited("Ada", "Rome", "2002"), visited("Bo", "Rome", "2003")]);
  expect((await between(w, "Ada", "Bo")).names).toEqual(["Ada Rome Bo"]);
  expect((await between(w, "Ada", "Bo", { validity: "ALL" })).names).toEqual([]);
  await w.tell("2025", [visited("Bo", "Rome", "2002-05")]);
  expect((await between(w, "Ada", "Bo", { validity: "ALL" })).paths).toMatchObject([{ validFrom: at("2002-05") }]);
});

test("paths are the shortest that an exhaustive search finds", async () => {
  const node = fc.integer({ min: 0, max: 6 });
  const edge = fc.tuple(node, node, fc.integer({ min: 2000, max: 2005 }), fc.integer({ min: 1, max: 5 }));
  const edges = fc.uniqueArray(edge, { minLength: 6, maxLength: 14, selector: ([a, b]) => `${a} ${b}` });
  const property = fc.asyncProperty(edges, async (all) => {
    const w = world();
    await w.tell(
      "2025",
      all.map(([a, b, from, years]) => likes(`N${a}`, `N${b}`, `${from}`, `${from + years}`)),
    );
    const expected = new Set<string>();
    const walk = (path, from, to) => {
      if (path.at(-1) === 1) return expected.add(path.map((n) => `N${n}`).join(" "));
      for (const [a, b, start, years] of all) {
        const next = a === path.at(-1) ? b : b === path.at(-1) ? a : 0;
        const span = [Math.max(from, start), Math.min(to, start + years)];
        if (!path.includes(next) && span[0] < span[1]) walk([...path, next], ...span);
      }
    };
    walk([0], 0, 3000);
    const find = async (first) => (await between(w, "N0", "N1", { validity: "ALL", depth: 6, first })).names;
    expect((await find(50)).sort()).toEqual([...expected].sort());
    const lengths = [...expected].map((path) => path.length).sort((a, b) => a - b);
    expect((await find(1)).map((path) => path.length)).toEqual(lengths.slice(0, 1));
  });
  await fc.assert(property, { seed: 1, numRuns: onNeo4j ? 3 : 30 });
});
