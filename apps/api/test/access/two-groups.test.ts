import fc from "fast-check";
import { expect, test } from "vitest";
import { freshGroup } from "../../../../packages/core/test/stores.ts";
import { person, works } from "../graphql/client.ts";
import { codeOf, keyedServer } from "./keyed-server.ts";

const KINDS = "add add add add add reject end add retract merge add add".split(" ");
const step = fc.record({
  name: fc.constantFrom("Ada Byron", "A. Byron", "Bo", "Cy"),
  firm: fc.constantFrom("Acme", "Globex", "Initech"),
  year: fc.integer({ min: 2010, max: 2020 }),
});

const FACT = "subject { name } object { name } validFrom validTo";
const STATE = `query($group: ID!) {
  people(group: $group) { nodes { id name aliases salary } }
  facts(group: $group, validity: ALL) { totalCount nodes { id ${FACT} evidence { totalCount } } }
  decisions(group: $group) { nodes { id kind status rule episode { key } } }
  episodes(group: $group) { nodes { id key status } }
  search(group: $group, query: "Byron Acme", validity: ALL, first: 100) { facts { score fact { ${FACT} } } }
}`;

// Ids differ between groups, and they settle ties in a list's order.
const withoutIds = (value) => JSON.stringify(value, (key, inner) => (key === "id" ? undefined : inner));
const inOrder = (_, value) =>
  Array.isArray(value) ? value.toSorted((a, b) => withoutIds(a).localeCompare(withoutIds(b))) : value;

/** Both groups use the same names and the same idempotency keys, for different content. */
async function play(server, steps) {
  const group = freshGroup();
  const { ask, send } = await server.key("reviewer", [group]);
  const read = async () => JSON.parse(JSON.stringify(await ask(STATE, { group })), inOrder);
  const outcomes = [];
  for (const [n, { name, firm, year }] of steps.entries()) {
    const { people, facts, decisions } = await read();
    const pick = ({ nodes }) => `group: "${group}", id: "${nodes[year % nodes.length]?.id}"`;
    const ids = JSON.stringify(people.nodes.slice(0, 2).map(({ id }) => id));
    const field = {
      end: `endFact(${pick(facts)}, validTo: "2022")`,
      retract: `retractFact(${pick(facts)})`,
      merge: `mergeEntities(group: "${group}", ids: ${ids})`,
      reject: `reviewDecision(${pick(decisions)}, verdict: REJECT)`,
    }[KINDS[n]];
    const fact = works(name, firm, `${year}`, { subject: person(name, { salary: year }) });
    const input = { group, key: `step ${n}`, referenceTime: `${year}-06-${10 + n}`, facts: [fact] };
    const answer = await (field
      ? send(`mutation { ${field} { __typename } }`)
      : send("mutation($input: AddFactsInput!) { addFacts(input: $input) { recordedAt } }", { input }));
    outcomes.push(codeOf(answer) ?? "done");
  }
  const state = await read();
  return {
    ids: JSON.stringify(state).match(/(?<="id":")[^"]+/g),
    story: { outcomes, ...JSON.parse(withoutIds(state)) },
  };
}

test("two groups that interleave the same names each end as they would alone", async () => {
  const [shared, ...separate] = [await keyedServer(), await keyedServer(), await keyedServer()];
  const script = fc.array(step, { minLength: KINDS.length, maxLength: KINDS.length });
  const scripts = fc.sample(script, { seed: 8, numRuns: 2 });
  const together = await Promise.all(scripts.map((steps) => play(shared, steps)));
  for (const [side, { story }] of together.entries()) {
    expect(story).toEqual((await play(separate[side], scripts[side])).story);
    expect(story.facts.totalCount).toBeGreaterThan(1);
    expect(story.outcomes.filter((outcome) => outcome !== "done").length).toBeLessThan(3);
  }
  expect(together[0].story).not.toEqual(together[1].story);
  expect(together[0].ids.filter((id) => together[1].ids.includes(id))).toEqual([]);
}, 60_000);
