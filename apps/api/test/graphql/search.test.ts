import { expect, test } from "vitest";
import { searchSettingsOf } from "../../src/cli/search-flags.ts";
import { client, works } from "./client.ts";

const { engine, group, ask, send, tell } = await client();
const { recordedAt } = await tell({ facts: [works("Ada", "Acme", "2020")] });
await tell({ facts: [works("Ada", "Birch", "2022"), works("Bo", "Birch", "2022")] });
await engine.addEpisode({ group, content: `${"Filler goes here. ".repeat(90)}Ada left Acme.`, metadata: { room: 2 } });

test("hits explain their scores, and what is below them inherits the clocks", async () => {
  const { facts } = await ask(`{ search($G, query: "Ada", knownAt: "${recordedAt}") {
    facts { score group explanation { kind contribution } fact { subject { facts { nodes { sentence } } } } } } }`);
  const [{ score }] = facts;
  const subject = { facts: { nodes: [{ sentence: "Ada works at Acme" }] } };
  expect(facts).toEqual([{ score, group, explanation: [{ kind: "KEYWORD", contribution: score }], fact: { subject } }]);
});

test("each list has its own filter", async () => {
  const found = await ask(`{ search(groups: ["${group}"], query: "Ada Birch", where: {
      facts: { subjectWhere: { name: { eq: "Bo" } } }
      entities: { type: { eq: "Organization" } }
      episodes: { metadata: [{ property: "room", eq: 2 }] } }) {
    facts { fact { sentence } } entities { entity { name } } episodes { excerpt } communities { community { name } } } }`);
  expect(found).toEqual({
    facts: [{ fact: { sentence: "Bo works at Birch" } }],
    entities: [{ entity: { name: "Birch" } }],
    episodes: [{ excerpt: expect.stringMatching(/^.{1,800}Ada left Acme\.$/) }],
    communities: [],
  });
  expect((await send(`{ search(groups: [], query: "Ada") { facts { score } } }`)).errors[0].extensions.code).toBe(
    "BAD_USER_INPUT",
  );
});

test("context and status", async () => {
  const { context, status } = await ask(`{
    context($G, messages: [{ speaker: "Bo", content: "Hello" }]) { text facts { fact { sentence } } sources { content } }
    status($G) { pendingEmbeddings embedder { state model } } }`);
  expect(context.text).toContain("- Bo works at Birch (from 2022) [E1]");
  expect(context.sources[0].content).toContain("Bo works at Birch");
  expect(status).toEqual({ pendingEmbeddings: 0, embedder: { state: "OFF", model: null } });
});

test("the language model's key goes to no other server", () => {
  const environment = { OPENAI_API_KEY: "secret" };
  expect(searchSettingsOf({ embedder: "openai" }, environment).embedder.apiKey).toBe("secret");
  expect(
    searchSettingsOf({ embedder: "openai", embedderUrl: "http://127.0.0.1:1/v1" }, environment).embedder.apiKey,
  ).toBeUndefined();
  expect(() => searchSettingsOf({ embedder: "openai" }, {})).toThrow(/needs OPENAI_API_KEY/);
});
