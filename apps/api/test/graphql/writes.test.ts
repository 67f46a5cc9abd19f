import { expect, test } from "vitest";
import { client, works } from "./client.ts";

test("each mutation's payload sees its own commit", async () => {
  const { ask } = await client();
  const { a, b } = await ask(`mutation {
    a: addPeople($G, referenceTime: "2020", input: [{ name: "Ines", salary: 9007199254740991, seen: "2020-03", address: { postCode: "9000" } }]) {
      entities { salary seen address { postCode } attributes worksAt { totalCount } } }
    job: addWorksAtFacts($G, input: [{ subject: { name: "Ines" }, object: { name: "Acme" }, role: "cook", validFrom: "2020" }]) { recordedAt }
    b: addFacts(input: { $G, entities: [{ type: "Person", name: "Ines", attributes: { skills: ["Go"] } }] }) {
      entities { ... on Person { skills worksAt { nodes { role validFromPrecision } } } } } }`);
  expect(a.entities).toMatchObject([
    {
      salary: Number.MAX_SAFE_INTEGER,
      seen: "2020-03-01T00:00:00.000Z",
      address: { postCode: "9000" },
      attributes: { address: { "post code": "9000" } },
      worksAt: { totalCount: 0 },
    },
  ]);
  expect(b.entities).toEqual([{ skills: ["Go"], worksAt: { nodes: [{ role: "cook", validFromPrecision: "YEAR" }] } }]);
});

test("a fact can be ended, and then retracted", async () => {
  const { ask, tell } = await client();
  await tell({ facts: [works("Ines", "Acme", "2020")] });
  const [{ id }] = (await ask("{ facts($G) { nodes { id } } }")).nodes;
  const ended = await ask(
    `mutation { endFact($G, id: "${id}", validTo: "2022-06") { recordedAt fact { validToPrecision } } }`,
  );
  expect(ended.fact).toEqual({ validToPrecision: "MONTH" });
  await ask(`mutation { retractFact($G, id: "${id}") { recordedAt } }`);
  expect(
    await ask(
      `{ now: fact($G, id: "${id}") { id } before: fact($G, id: "${id}", knownAt: "${ended.recordedAt}") { id } }`,
    ),
  ).toEqual({ now: null, before: { id } });
});

test("with no model an episode waits, and the status says how to set one", async () => {
  const { ask } = await client();
  const { id, status } = await ask('mutation { addEpisode(input: { $G, content: "Ines left." }) { id status } }');
  expect(status).toBe("AWAITING_MODEL");
  expect(await ask(`{ episode($G, id: "${id}") { content } status($G) { pendingEpisodes notice } }`)).toEqual({
    episode: { content: "Ines left." },
    status: { pendingEpisodes: 0, notice: expect.stringContaining("OPENAI_API_KEY") },
  });
});
