import { expect, test } from "vitest";
import { Engine } from "../../src/engine.ts";
import { at, engine, graph, knows, likes, ontology, store, world } from "../graph/world.ts";
import { startScriptedModel } from "../scripted-model.ts";

const clique = (names, from = "2010", to?) =>
  names.flatMap((a, place) => names.slice(place + 1).map((b) => likes(a, b, from, to)));
const TWO = [...clique(["Ada", "Bo", "Cy", "Di"]), ...clique(["Xi", "Yu", "Zed"]), likes("Di", "Xi", "2010")];

async function list(group, clocks = {}) {
  const view = await graph.view({ group, ...clocks });
  const [{ nodes }] = await engine.communities.list([{ view }]);
  const members = await engine.communities.members(nodes.map((community) => ({ view, community })));
  const namesOf = (page) => page.nodes.map((entity) => entity.name).sort();
  return nodes.map((community, place) => ({ ...community, members: namesOf(members[place]).join(" ") }));
}
const membersIn = async (group, clocks?) => (await list(group, clocks)).map((community) => community.members);

test("a pair with two facts, a ring, a star and an empty graph all end, the same way each time", async () => {
  const { group, tell } = world();
  await engine.communities.build({ group });
  expect(await list(group)).toEqual([]);
  const ring = Array.from({ length: 12 }, (_, n) => likes(`R${n}`, `R${(n + 1) % 12}`, "2010"));
  const star = ["S1", "S2", "S3"].map((name) => likes(name, "Sun", "2010"));
  await tell("2020", [likes("Ada", "Bo", "2010"), knows("Ada", "Bo", "2010"), likes("Me", "Me"), ...ring, ...star]);
  const building = engine.communities.build({ group });
  expect(await list(group)).toEqual([]);
  await building;
  const first = await list(group);
  expect(first.map((community) => community.members)).toEqual(expect.arrayContaining(["Ada Bo", "S1 S2 S3 Sun"]));
  await engine.communities.build({ group });
  expect(await list(group)).toEqual(first.map((community) => ({ ...community, build: expect.any(String) })));
});

test("a larger graph is divided in a thread of its own, and a stop abandons its build", async () => {
  const { group, tell } = world();
  const teams = ["A", "B", "C"].map((team) => Array.from({ length: 9 }, (_, n) => team + n));
  await tell("2020", [...teams.flatMap((team) => clique(team)), likes("A0", "B0", "2010"), likes("B1", "C0", "2010")]);
  const stopping = await Engine.open({ store, ontology });
  const abandoned = expect(stopping.communities.build({ group })).rejects.toThrow("aborted");
  await stopping.close();
  await abandoned;
  expect(await list(group)).toEqual([]);
  // 110 facts, of which 108 lie inside teams whose degrees sum to 73, 74 and 73.
  const { modularity } = await engine.communities.build({ group });
  expect(modularity).toBeCloseTo(108 / 110 - (73 ** 2 + 74 ** 2 + 73 ** 2) / 220 ** 2, 6);
  expect((await membersIn(group)).sort()).toEqual(teams.map((team) => team.join(" ")));
});

test("builds are versioned on both clocks, keep their ids, and admit newcomers", async () => {
  const { group, tell } = world();
  await tell("2020", [...TWO, ...clique(["Old", "Older"], "2000", "2005")]);
  const first = await engine.communities.build({ group });
  const [big, small] = await list(group);
  expect(big).toMatchObject({ members: "Ada Bo Cy Di", links: [[small.id, 1]] });

  await tell("2021", [
    likes("Newer", "New", "2011"),
    likes("New", "Zed", "2011"),
    likes("Gone", "Zed", "2001", "2002"),
  ]);
  expect(await membersIn(group)).toEqual(["Ada Bo Cy Di", "New Newer Xi Yu Zed"]);
  expect(await membersIn(group, { knownAt: first.recordedAt })).toEqual(["Ada Bo Cy Di", "Xi Yu Zed"]);

  await tell("2021", clique(["New", "Newer", "Xi", "Yu"]));
  await Promise.all([engine.communities.build({ group }), engine.communities.build({ group, asOf: at("2003") })]);
  expect((await list(group)).map((community) => community.id)).toEqual([small.id, big.id]);
  expect((await list(group, { asOf: first.asOf })).map((community) => community.id)).toEqual([big.id, small.id]);
  expect(await membersIn(group, { asOf: at("2004") })).toEqual(["Old Older"]);
  expect(await membersIn(group, { asOf: at("2004"), knownAt: first.recordedAt })).toEqual([]);
  await expect(engine.communities.build({ group, resolution: 0 })).rejects.toThrow('"resolution" is 0');
});

test("a model words each changed community once, and its text gives way when a fact stops holding", async () => {
  const model = await startScriptedModel(({ number }) => `Circle ${number}\nThey like each other.`);
  const errors = [];
  const writer = await Engine.open({
    store,
    ontology,
    model: model.options,
    queue: { concurrency: 0 },
    onError: (error) => errors.push(error),
  });
  const { group, tell, read, entity } = world();
  await tell("2020", TWO);
  await writer.communities.build({ group });
  await writer.communities.build({ group });
  expect(model.calls).toHaveLength(2);
  expect(await list(group)).toMatchObject([{ written: true, summary: "They like each other." }, { written: true }]);

  const factOf = async (name) => (await read("facts", { where: { subject: (await entity(name)).id } })).nodes[0].id;
  await engine.retractFact({ group, id: await factOf("Yu") });
  const [, changed] = await list(group);
  expect(changed).toMatchObject({ written: false, summary: expect.stringContaining("Xi likes Yu.") });
  expect(changed.summary).not.toContain("Yu likes Zed");
  await writer.communities.build({ group });
  expect(model.calls).toHaveLength(3);

  await engine.endFact({ group, id: await factOf("Cy"), validTo: "2015" });
  model.script = () => ({ status: 500 });
  await writer.communities.build({ group });
  expect(errors).toHaveLength(1);
  const [plain] = await list(group);
  expect(plain.written).toBe(false);
  expect(plain.summary).not.toContain("Cy likes Di");
  await writer.close();
  await model.close();
});
