// The ledger is driven directly here, to make exactly the changes to rows that a merge and an erasure make.
import { expect, test } from "vitest";
import { Communities } from "../../src/communities/index.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { ChatModel } from "../../src/models/chat-model.ts";
import { graph, likes, ontology, store, world } from "../graph/world.ts";
import { startScriptedModel } from "../scripted-model.ts";

async function triangle(model?) {
  const w = world();
  const ledger = new Ledger({ store, ontology, now: Date.now, wholeUpTo: 16 });
  const communities = new Communities({ store, ontology, ledger, graph, model, now: Date.now, onError: console.error });
  await w.tell("2020", [likes("Ada", "Bo"), likes("Bo", "Dara"), likes("Dara", "Ada")]);
  const { id } = await w.entity("Dara");
  const drop = (kind, how) =>
    ledger.write(w.group, async ({ draft }) => {
      for (const row of await draft.find("entities", { index: "key", where: { id } })) draft[how]("entities", row);
      const filter = { any: [{ where: { subject: id } }, { where: { object: id } }] };
      for (const row of await draft.find("facts", { index: "key", where: {}, filter })) draft[how]("facts", row);
      return { result: undefined, commit: { kind, about: id } };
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
  return { ...w, id, drop, shown, stored, build: () => communities.build({ group: w.group }) };
}

test("an entity that is merged away leaves its community, from then on", async () => {
  const { build, drop, shown } = await triangle();
  const { recordedAt } = await build();
  await drop("MERGE", "close");
  expect(await shown()).toEqual({ text: expect.not.stringContaining("Dara"), members: ["Ada", "Bo"] });
  expect((await shown(recordedAt)).members).toEqual(["Ada", "Bo", "Dara"]);
});

test("an erased name is left in no build", async () => {
  const { build, drop, stored, id } = await triangle();
  await build();
  await build();
  expect(await stored()).toContain("Dara");
  await drop("ERASE", "remove");
  expect(await stored()).not.toMatch(new RegExp(`Dara|"${id}"`));
});

test("a build takes account of an erasure, and of a newcomer, that arrive while it runs", async () => {
  const model = await startScriptedModel(() => "");
  const { build, drop, shown, stored, tell } = await triangle(new ChatModel(model.options));
  model.script = () => tell("2021", [likes("New", "Ada")]).then(() => "Friends\nDara and others.");
  await build();
  expect((await shown()).members).toContain("New");
  model.script = async ({ user }) =>
    user.includes("Dara") ? drop("ERASE", "remove").then(() => "Dara\nDara.") : "A\nB.";
  await build();
  expect(await stored()).not.toContain("Dara");
  expect(await shown()).toEqual({ text: "AB.", members: ["Ada", "Bo", "New"] });
  await model.close();
});
