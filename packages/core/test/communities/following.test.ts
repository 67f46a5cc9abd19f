// The ledger is driven directly here, to make exactly the changes to rows that an erasure makes.
import { expect, test } from "vitest";
import { Communities } from "../../src/communities/index.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { ChatModel } from "../../src/models/chat-model.ts";
import { engine, graph, likes, ontology, store, world } from "../graph/world.ts";
import { startScriptedModel } from "../scripted-model.ts";

async function triangle(model?) {
  const w = world();
  const ledger = new Ledger({ store, ontology, now: Date.now, wholeUpTo: 16 });
  const communities = new Communities({ store, ontology, ledger, graph, model, now: Date.now, onError: console.error });
  await w.tell("2020", [likes("Ada", "Bo"), likes("Bo", "Dara"), likes("Dara", "Ada")]);
  const { id } = await w.entity("Dara");
  const erase = () =>
    ledger.write(w.group, async ({ draft }) => {
      for (const row of await draft.find("entities", { index: "key", where: { id } })) draft.remove("entities", row);
      const filter = { any: [{ where: { subject: id } }, { where: { object: id } }] };
      for (const row of await draft.find("facts", { index: "key", where: {}, filter })) draft.remove("facts", row);
      return { result: undefined, commit: { kind: "ERASE", about: id } };
    });
  const shown = async (knownAt?) => {
    const view = await graph.view({ group: w.group, knownAt });
    const [{ nodes }] = await communities.list([{ view }]);
    const [members] = await communities.members([{ view, community: nodes[0] }]);
    return { text: nodes[0].name + nodes[0].summary, members: members.nodes.map((each) => each.name).sort() };
  };
  const stored = async () => {
    const all = (table) => store.read(w.group).find(table, [{ index: "key", where: {} }]);
    return JSON.stringify([await all("communities"), await all("members")]);
  };
  return { ...w, id, erase, shown, stored, build: () => communities.build({ group: w.group }) };
}

test("an entity that is merged away leaves its community, from then on", async () => {
  const { build, shown, group, id, entity } = await triangle();
  const { recordedAt } = await build();
  await engine.identity.merge({ group, ids: [(await entity("Ada")).id, id] });
  const { text, members } = await shown();
  expect(members).toHaveLength(2);
  expect(["Ada", "Dara"].filter((name) => text.includes(name))).toEqual(members.filter((name) => name !== "Bo"));
  expect((await shown(recordedAt)).members).toEqual(["Ada", "Bo", "Dara"]);
});

test("an erased name is left in no build", async () => {
  const { build, erase, stored, id } = await triangle();
  await build();
  await build();
  expect(await stored()).toContain("Dara");
  await erase();
  expect(await stored()).not.toMatch(new RegExp(`Dara|"${id}"`));
});

test("a build takes account of an erasure, and of a newcomer, that arrive while it runs", async () => {
  const model = await startScriptedModel(() => "");
  const { build, erase, shown, stored, tell } = await triangle(new ChatModel(model.options));
  model.script = () =>
    tell(
      "2021",
      ["Ada", "Bo", "Dara"].map((name) => likes("New", name)),
    ).then(() => "Friends\nDara and others.");
  await build();
  expect((await shown()).members).toContain("New");
  model.script = async ({ user }) => (user.includes("Dara") ? erase().then(() => "Dara\nDara.") : "A\nB.");
  await build();
  expect(await stored()).not.toContain("Dara");
  expect(await shown()).toEqual({ text: "AB.", members: ["Ada", "Bo", "New"] });
  await model.close();
});
