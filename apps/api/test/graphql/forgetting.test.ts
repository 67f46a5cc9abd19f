import { expect, test } from "vitest";
import { client, person, works } from "./client.ts";

const FACT = "id sentence validFrom validTo subject { name } object { name }";
const SIDE = `fact { ${FACT} } claim { sentence quote episode { content } }`;
const EVERYTHING = `query($at: DateTime) {
  facts($G, knownAt: $at, validity: ALL) { nodes {
    ${FACT} attributes versions { nodes { sentence attributes } } evidence { nodes { quote episode { content } } }
    supersededBy { fact { sentence } }
  } }
  entities($G, knownAt: $at) { nodes {
    name aliases attributes entityKeys entityMentions { nodes { name episode { content } } }
    episodes { nodes { content } } decisions { nodes { id } }
  } }
  episodes($G, knownAt: $at) { nodes { content mentions { nodes { name entity { name } } } } }
  decisions($G, knownAt: $at) { nodes {
    signals { detail } review { note } episode { content } loser { ${SIDE} } winner { ${SIDE} }
    left { entity { name } mentions { nodes { name } } } right { entity { name } claims { quote } }
    history { nodes { review { note } } }
  } }
  search($G, knownAt: $at, query: "zyxomma Dara") { facts { fact { sentence } } entities { entity { name } } }
}`;

test.each(["REJECT", "OLD_NEVER_TRUE", "APPROVE"])("no answer holds an erased word after %s", async (verdict) => {
  const { ask, tell, engine, group } = await client();
  const commits = [await tell({ facts: [works("Dara Okafor", "Acme", "2020")] })];
  const secret = await engine.addFacts({
    group,
    entities: [person("Dara Zyxomma Okafor", { occupation: "zyxomma" })],
    facts: [works("Dara Okafor", "Zyxomma", "2022", { sentence: "Dara moved to Zyxomma" })],
  });
  commits.push({ recordedAt: new Date(secret.recordedAt).toISOString() });
  const { nodes } = await ask("{ decisions($G, where: { kind: INVALIDATION }) { nodes { id } } }");
  await engine.reviews.review({ group, id: nodes[0].id, verdict, note: "Zyxomma confirmed it" });
  const later = await tell({
    entities: [person("Dara Okafor"), person("D. Okafor")],
    facts: [works("Dara Okafor", "Globex", "2024")],
  });
  commits.push(later);
  await engine.identity.merge({ group, ids: [...secret.entities, ...later.entities.map(({ id }) => id)] });
  expect(JSON.stringify(await ask(EVERYTHING))).toMatch(/zyxomma/i);

  const erased = await ask(
    `mutation { eraseEpisode($G, id: "${secret.episode.id}") { recordedAt receipt { episodes claims } } }`,
  );
  expect(erased.receipt).toEqual({ episodes: 1, claims: 2 });
  const before = { recordedAt: new Date(Date.parse(erased.recordedAt) - 1).toISOString() };
  for (const { recordedAt: at } of [...commits, before, erased]) {
    const answer = JSON.stringify(await ask(EVERYTHING, { at }));
    expect(answer).toContain("Acme");
    expect(answer).not.toMatch(/zyxomma/i);
  }

  await ask(`mutation { eraseEntity($G, id: "${later.entities[0].id}") { recordedAt } }`);
  for (const { recordedAt: at } of commits)
    expect(JSON.stringify(await ask(EVERYTHING, { at }))).not.toMatch(/okafor/i);
  await tell({ facts: [works("Dara Okafor", "Acme")] });
  expect(await ask("mutation { eraseGroup($G) { receipt { facts } } }")).toEqual({ receipt: { facts: 1 } });
  expect(JSON.stringify(await ask(EVERYTHING))).not.toMatch(/okafor/i);
  await engine.close();
});
