import { describe, expect, test } from "vitest";
import { FOREVER } from "../../src/time/moment.ts";
import { at, during, engine, knows, likes, visited, works, world } from "./world.ts";

describe("valid time", async () => {
  const { tell, lines } = world();
  await tell("2024", [
    works("Ada", "Acme", "2010"),
    works("Ada", "Bolt", "2020"),
    works("Ada", "Core", "2999"),
    visited("Ada", "Rome", "2015-05-04"),
    likes("Ada", "Bo", null, "2012"),
  ]);
  const [acme, bolt, core] = ["Acme", "Bolt", "Core"].map((name) => `Ada works at ${name}`);
  const [rome, bo] = ["Ada visited Rome", "Ada likes Bo"];

  test.each([
    [{}, [bolt, rome]],
    [{ asOf: "2019-12-31T23:59:59.999Z" }, [rome, acme]],
    [{ asOf: "2020" }, [bolt, rome]],
    [{ asOf: "2011" }, [acme]],
    [{ validity: "ENDED" }, [acme, bo]],
    [{ validity: "ENDED", asOf: "2012" }, [bo]],
    [{ validity: "ENDED", asOf: "2011" }, []],
    [{ validity: "UPCOMING" }, [core]],
    [{ validity: "UPCOMING", asOf: "2010" }, [core, bolt, rome]],
    [{ validity: "ALL", asOf: "1900" }, [core, bolt, rome, acme, bo]],
    [{ during: during("2015", "2015") }, [rome, acme]],
    [{ during: during("2016", "2020") }, [acme]],
    [{ during: during("2011", "2012") }, [acme, bo]],
    [{ during: during(null, "2011") }, [acme]],
    [{ during: during("2012", null), validity: "ENDED" }, [acme]],
  ])("%j", async (request, expected) => {
    expect(await lines(request)).toEqual(expected);
  });

  test("an interval that ends before it starts is refused", async () => {
    await expect(lines({ during: during("2020", "2010") })).rejects.toThrow("starts at 2020, after its end at 2010");
  });
});

describe("filters", async () => {
  const { tell, read, entity } = world();
  await tell("2024", [
    knows("Ada", "Bo", "2001"),
    knows("Cy", "Ada", "2002"),
    likes("Ada", "Ada", "2003", null, { stars: 5 }),
    likes("Bo", "Ada", "2004", null, { stars: 3 }),
    works("Ada", "Acme", "2005", null, { role: "Chief Engineer" }),
    knows("Bo", "Cy", "2006"),
  ]);
  const [ada, bo] = [(await entity("Ada")).id, (await entity("Bo")).id];
  const named = (name) => ({ name: { eq: name } });
  const yearsOf = (nodes) => nodes.map((fact) => new Date(fact.validFrom).getUTCFullYear() - 2000);

  test.each([
    ["either end, a self-loop once", { entity: ada }, [5, 4, 3, 2, 1]],
    ["subject", { subject: ada }, [5, 3, 2, 1]],
    ["object", { object: ada }, [4, 3, 2, 1]],
    ["both ends", { subject: bo, object: ada }, [4, 1]],
    ["both ends, turned", { subject: ada, object: bo }, [1]],
    ["relations", { relation: { in: ["LIKES", "WORKS_AT", "LIKES"] } }, [5, 4, 3]],
    ["part of a relation", { relation: { contains: "know" }, entity: bo }, [6, 1]],
    ["a number", { attributes: { stars: { gt: 3 } } }, [3]],
    ["text", { attributes: { role: { contains: "engineer" } } }, [5]],
    ["not, on a missing attribute", { entity: bo, not: { attributes: { stars: { eq: 3 } } } }, [6, 1]],
    ["the entity at an end", { objectIs: named("Bo") }, [6, 1]],
    ["nobody at an end", { objectIs: named("Nobody") }, []],
    ["the far end, never the near one", { and: [{ subject: ada }, { objectIs: named("Ada") }] }, [3]],
    ["not that far end", { subject: ada, not: { objectIs: named("Bo") } }, [5, 3, 2]],
    ["not that subject", { not: { subject: ada } }, [6, 4]],
    ["or", { or: [{ object: bo }, { objectIs: { type: { eq: "Place" } } }] }, [6, 5, 1]],
  ])("%s", async (_, where, years) => {
    expect(yearsOf((await read("facts", { where })).nodes)).toEqual(years);
    expect(await (await read("facts", { where, first: 0 })).count()).toBe(years.length);
  });

  test("a sort by attribute puts the facts without it last", async () => {
    const sorted = async (descending) =>
      yearsOf((await read("facts", { sort: { by: { attribute: "stars" }, descending } })).nodes);
    expect(await sorted(false)).toEqual([4, 3, 1, 2, 5, 6]);
    expect(await sorted(true)).toEqual([3, 4, 6, 5, 2, 1]);
  });

  const nested = (depth, inner, wrap) => (depth === 0 ? inner : wrap(nested(depth - 1, inner, wrap)));
  const not = (filter) => ({ not: filter });

  test("wide and deep filters work", async () => {
    const hop = (entity) => ({ related: [{ relation: "LIKES", direction: "OUT", entity }] });
    const liking = { relation: { eq: "LIKES" } };
    const unnamed = { name: { in: Array.from({ length: 50_000 }, (_, n) => `Nobody ${n}`) } };
    for (const where of [
      nested(22, liking, not),
      nested(11, liking, (inner) => ({ ...liking, not: { disputed: false, not: inner } })),
      nested(23, liking, (inner) => ({ ...liking, or: [{ disputed: true }, inner] })),
      { relation: { eq: "LIKES" }, or: Array.from({ length: 198 }, () => ({ entity: ada })) },
      { relation: { eq: "LIKES" }, objectIs: nested(3, nested(17, unnamed, not), hop) },
      { relation: { eq: "LIKES" }, object: ada, objectIs: nested(3, nested(17, unnamed, not), hop) },
    ]) {
      expect(yearsOf((await read("facts", { where })).nodes)).toEqual([4, 3]);
    }
  });

  test("a filter that is too large is refused", async () => {
    const wide = { or: Array.from({ length: 300 }, () => ({ entity: ada })) };
    for (const where of [wide, nested(24, { entity: ada }, not), { objectIs: nested(198, {}, not) }])
      await expect(read("facts", { where })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  });
});

test("a fact tells its versions, its evidence and what superseded it, as they were known", async () => {
  const { tell, read, all, group } = world();
  const quoting = (quote) => ({ ...works("Ada", "Acme", "2010"), quote });
  const content = "Ada joined Acme. She is at Acme.";
  const first = await engine.addFacts({
    group,
    referenceTime: "2011",
    content,
    facts: [quoting("Ada joined Acme"), quoting("She is at Acme")],
  });
  const again = await tell("2012", [works("Ada", "Acme", "2010")]);
  const [{ id }] = (await read("facts")).nodes;
  const moved = await tell("2021", [works("Ada", "Bolt", "2020")]);
  const [bolt] = (await read("facts")).nodes;

  const versions = async (knownAt?) =>
    (await all("factVersions", { id, knownAt }, 1)).map((each) => [each.validTo, each.recordedTo]);
  expect(await versions()).toEqual([
    [FOREVER, moved.recordedAt],
    [at("2020"), FOREVER],
  ]);
  expect(await versions(again.recordedAt)).toEqual([[FOREVER, FOREVER]]);
  expect((await all("evidence", { id })).map((claim) => claim.quote)).toEqual([
    "Ada works at Acme from 2010",
    "She is at Acme",
    "Ada joined Acme",
  ]);
  expect((await all("factEpisodes", { id }, 1)).map((episode) => episode.id)).toEqual([
    again.episode.id,
    first.episode.id,
  ]);
  expect(await (await read("factEpisodes", { id, first: 1 })).count()).toBe(2);

  const [supersession] = await read("supersededBy", { id });
  expect(supersession).toMatchObject({ fact: bolt, decision: { rule: "RIVAL", at: at("2020") } });
  expect(await read("supersededBy", { id, knownAt: again.recordedAt })).toEqual([]);
  expect(await read("decisionsById", { id: supersession.decision.id })).toEqual(supersession.decision);
  expect(await all("decisions", { where: { status: "APPLIED" } })).toEqual([supersession.decision]);
  expect(await all("decisions", { where: { kind: "MERGE" } })).toEqual([]);

  await engine.retractFact({ group, id: bolt.id });
  expect(await read("factsById", { id: bolt.id })).toBeNull();
  expect(await read("factsById", { id: bolt.id, knownAt: moved.recordedAt })).toEqual(bolt);
});
