import { expect, test } from "vitest";
import { likes, visited, world } from "./world.ts";

test("a neighborhood is bounded, and says when a bound left something out", async () => {
  const { tell, read, entity } = world();
  const fans = Array.from({ length: 20 }, (_, n) => likes(`Fan ${n}`, "Hub", "2015"));
  await tell("2020", [likes("Ada", "Hub", "2012"), likes("Bo", "Ada", "2001"), likes("Bo", "Cy", "2002"), ...fans]);
  const { id } = await entity("Ada");
  const around = async (request) => {
    const { entities, facts, truncated } = await read("neighborhoods", { id, ...request });
    const ids = entities.map((each) => each.id);
    expect(ids).toEqual(expect.arrayContaining(facts.flatMap((fact) => [fact.subject, fact.object])));
    return { names: entities.map((each) => each.name), facts: facts.length, truncated };
  };
  expect(await around({})).toEqual({ names: ["Ada", "Hub", "Bo"], facts: 2, truncated: false });
  expect(await around({ first: 2 })).toEqual({ names: ["Ada", "Hub"], facts: 1, truncated: true });
  expect(await around({ depth: 5, asOf: "2005" })).toEqual({ names: ["Ada", "Bo", "Cy"], facts: 2, truncated: false });
  expect(await around({ depth: 2, first: 24 })).toMatchObject({ names: { length: 24 }, facts: 23, truncated: false });
  expect(await around({ depth: 2, first: 23 })).toMatchObject({ names: { length: 23 }, truncated: true });
  expect((await around({ depth: 2, first: 5 })).names).toContain("Cy");
  expect(await around({ id: "nobody" })).toEqual({ names: [], facts: 0, truncated: false });
  await expect(around({ depth: 6 })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});

test("many facts between two entities are bounded too", async () => {
  const { tell, read, entity } = world();
  const visits = (from) => Array.from({ length: 300 }, (_, n) => visited("Ada", "Rome", `${from + n}`));
  await tell("2020", visits(1000));
  const { id } = await entity("Ada");
  expect(await read("neighborhoods", { id, first: 2 })).toMatchObject({ facts: { length: 300 }, truncated: false });
  await tell("2020", visits(1300));
  expect(await read("neighborhoods", { id, first: 2 })).toMatchObject({ facts: { length: 500 }, truncated: true });
});
