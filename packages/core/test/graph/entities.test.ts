import { describe, expect, test } from "vitest";
import { at, during, engine, graph, knows, person, works, world } from "./world.ts";

describe("entities", async () => {
  const { tell, read, names, all, entity } = world();
  const first = await tell(
    "2010",
    [
      works("Ada", "Acme", "2005", null, { role: "engineer" }),
      works("Bo", "Acme", "2008"),
      knows("Émile", "Bo", "2000"),
    ],
    [person("Ada", { age: 30, title: "Dr", tags: ["x"] }), person("Bo", { age: 35 }), person("Émile")],
  );
  await tell("2020", [works("Ada", "Bolt", "2019")], [person("ADA", { age: 40 })]);
  const ada = await entity("Ada");
  const people = { type: { eq: "Person" } };
  const atAcme = { relation: "WORKS_AT", direction: "OUT", entity: { name: { eq: "Acme" } } };
  const knowing = (name) => ({
    related: [{ relation: "KNOWS", direction: "OUT", entity: { name: { contains: name } } }],
  });

  test.each([
    [{}, ["Acme", "Ada", "Bo", "Bolt", "Émile"]],
    [{ knownAt: first.recordedAt }, ["Acme", "Ada", "Bo", "Émile"]],
    [{ knownAt: first.recordedAt - 1 }, []],
    [{ where: { type: { in: ["Place", "Person"] }, name: { contains: "BO" } } }, ["Bo", "Bolt"]],
    [{ where: { name: { contains: "ÉMI" } } }, ["Émile"]],
    [{ where: { name: { in: ["Bo", "acme"] } } }, ["Bo"]],
    [{ where: { alias: { in: ["Bo", "acme"] } } }, ["Acme", "Bo"]],
    [{ where: { attributes: { age: { gte: 35 } } } }, ["Ada", "Bo"]],
    [{ where: { attributes: { age: { gte: 35 } } }, asOf: "2015" }, ["Bo"]],
    [{ where: { attributes: { age: { gte: 35 } } }, knownAt: first.recordedAt }, ["Bo"]],
    [{ where: { attributes: { tags: { includes: "x" } } } }, ["Ada"]],
    [{ where: { ...people, attributes: { title: { exists: false } } } }, ["Bo", "Émile"]],
    [{ where: { related: [atAcme] } }, ["Bo"]],
    [{ where: { related: [atAcme] }, asOf: "2006" }, ["Ada"]],
    [{ where: { related: [atAcme] }, knownAt: first.recordedAt }, ["Ada", "Bo"]],
    [{ where: { related: [{ ...atAcme, validity: "ALL", attributes: { role: { eq: "engineer" } } }] } }, ["Ada"]],
    [{ where: { ...people, not: { related: [atAcme] } } }, ["Ada", "Émile"]],
    [{ where: { related: [{ relation: "WORKS_AT", direction: "IN" }] }, asOf: "2006" }, ["Acme"]],
    [{ where: { or: [knowing("bo"), knowing("émile")] } }, ["Bo", "Émile"]],
    [{ where: people, sort: { by: "name", descending: true } }, ["Émile", "Bo", "Ada"]],
    [{ where: people, sort: { by: { attribute: "age" } } }, ["Bo", "Ada", "Émile"]],
    [{ where: people, sort: { by: { attribute: "age" }, descending: true }, asOf: "2015" }, ["Bo", "Ada", "Émile"]],
  ])("%j", async (request, expected) => {
    expect(await names(request)).toEqual(expected);
    expect((await all("entities", request, 1)).map((each) => each.name)).toEqual(expected);
    expect(await (await read("entities", { ...request, first: 0 })).count()).toBe(expected.length);
  });

  test("attributes, aliases and the summary follow both clocks", async () => {
    const then = { entity: ada, id: ada.id, knownAt: first.recordedAt };
    expect(await read("attributes", { entity: ada })).toEqual({ age: 40, title: "Dr", tags: ["x"] });
    expect(await read("attributes", { entity: ada, asOf: "1990" })).toMatchObject({ age: 30 });
    expect(await read("attributes", then)).toMatchObject({ age: 30 });
    expect((await all("attributeHistory", { entity: ada, attribute: "age" }, 1)).map((row) => row.value)).toEqual([
      40, 30,
    ]);
    expect(await read("aliases", { id: ada.id })).toEqual(["ADA", "Ada"]);
    expect(await read("aliases", then)).toEqual(["Ada"]);
    expect(await read("summaries", then)).toBe(
      'Ada (age: 30, tags: ["x"], title: Dr). Ada works at Acme (role: engineer).',
    );
    expect(await read("summaries", { id: (await entity("Acme")).id, asOf: "1990" })).toBeNull();
  });

  test("a timeline has facts and values in the order of their starts", async () => {
    const starts = async (request) =>
      (await all("timelines", { entity: ada, ...request })).map((entry) => [entry.kind, entry[entry.kind].validFrom]);
    const value = ["value", at("2010")];
    expect(await starts({})).toEqual([
      ["fact", at("2005")],
      value,
      value,
      value,
      ["fact", at("2019")],
      ["value", at("2020")],
    ]);
    expect(await starts({ during: during("2000", "2009") })).toEqual([["fact", at("2005")]]);
    expect(await (await read("timelines", { entity: ada, first: 1 })).count()).toBe(6);
  });

  test("an episode is listed once, however often it mentions the entity", async () => {
    const stated = async (method, request) =>
      (await all(method, { id: ada.id, ...request }, 1)).map((each) => each.referenceTime);
    for (const method of ["entityEpisodes", "episodes"]) {
      expect(await stated(method, {})).toEqual([at("2020"), at("2010")]);
      expect(await stated(method, { asOf: "2010" })).toEqual([at("2010")]);
      expect(await stated(method, { knownAt: first.recordedAt })).toEqual([at("2010")]);
    }
  });

  test("another group sees none of it", async () => {
    expect(await world().read("entitiesById", { id: ada.id })).toBeNull();
    expect(await world().read("episodesById", { id: first.episode.id })).toBeNull();
  });
});

test("a renamed entity has the name of its time, which is not among its attributes", async () => {
  const { tell, names, read, entity } = world();
  await tell("2010", [], [{ ...person("Ada Vale"), key: "1" }]);
  await tell("2020", [], [{ ...person("Ada Marsh"), key: "1" }]);
  expect(await names({})).toEqual(["Ada Marsh"]);
  expect(await names({ asOf: "2015" })).toEqual(["Ada Vale"]);
  expect(await names({ where: { alias: { contains: "vale" } } })).toEqual(["Ada Marsh"]);
  expect((await read("attributeHistory", { entity: await entity("Ada Vale") })).nodes).toEqual([]);
});

test("a group's status counts its waiting episodes, and a future episode is listed unless asOf is given", async () => {
  const { group, read } = world();
  await engine.addEpisode({ group, content: "Ada will retire.", referenceTime: "2999" });
  expect(await graph.status(group)).toEqual({ pendingEpisodes: 0, failedEpisodes: 0, episodesAwaitingModel: 1 });
  expect((await read("episodes")).nodes).toHaveLength(1);
  expect(await graph.groups()).toContain(group);
});
