import { expect, test } from "vitest";
import { client, person, works } from "./client.ts";

test("an episode lists its own claims, and still does once it is retracted", async () => {
  const { ask, tell } = await client();
  await tell({ facts: [works("Bo", "Globex")] });
  const content = `Ada, a pilot, joined Acme. ${"🚢".repeat(300)}`;
  const { recordedAt } = await tell({
    content,
    entities: [person("Ada", { occupation: "pilot" })],
    facts: [works("Ada", "Acme", "2020", { quote: "joined Acme" })],
  });
  const [episode] = (await ask("{ episodes($G, first: 1) { nodes { id } } }")).nodes;
  const read = (more = "") =>
    ask(`{ episode($G, id: "${episode.id}" ${more}) {
      opening claims { totalCount nodes { subjectName relation objectName quote retractedAt } } } }`);

  const before = await read();
  expect([...before.opening]).toEqual([...content].slice(0, 200));
  expect(before.claims.totalCount).toBe(2);
  expect(before.claims.nodes).toEqual(
    expect.arrayContaining([
      { subjectName: "Ada", relation: "WORKS_AT", objectName: "Acme", quote: "joined Acme", retractedAt: null },
      { subjectName: "Ada", relation: "occupation", objectName: null, quote: null, retractedAt: null },
    ]),
  );

  const retraction = await ask(`mutation { retractEpisode($G, id: "${episode.id}") { recordedAt } }`);
  expect((await read()).claims.nodes).toEqual(
    before.claims.nodes.map((claim) => ({ ...claim, retractedAt: retraction.recordedAt })),
  );
  expect(await read(`knownAt: "${recordedAt}"`)).toEqual(before);
});
