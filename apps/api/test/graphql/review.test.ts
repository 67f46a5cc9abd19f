import { expect, test } from "vitest";
import { client, works } from "./client.ts";

const FACT = "{ subjectName objectName validFrom validTo }";
const PREVIEW = `{ summary counts { effect count } changes { effects before ${FACT} after ${FACT} } }`;
const year = (date) => date?.slice(0, 4);

test("a reviewer works through the queue in bulk, and undoes it as one", async () => {
  const { ask, send, tell } = await client();
  await tell({
    referenceTime: "2020",
    facts: ["Ada", "Bo"].map((name) => works(name, "Acme", "2020", { validTo: "2030" })),
  });
  await tell({
    referenceTime: "2023",
    sourceDescription: "hr.csv",
    facts: [works("Ada", "Globex", "2023"), works("Bo", "Globex", "2023")],
  });
  await tell({ facts: [works("Cy", "Acme", "2021"), works("Cy", "Globex", "2021")] });

  const counts = () =>
    ask("{ decisionCounts($G) { total byKind { kind count } byRule { rule count } bySource { source count } } }");
  const atFirst = await counts();
  expect(atFirst).toEqual({
    total: 3,
    byKind: [{ kind: "INVALIDATION", count: 3 }],
    byRule: [
      { rule: "RIVAL", count: 2 },
      { rule: "TIE", count: 1 },
    ],
    bySource: [
      { source: "hr.csv", count: 2 },
      { source: null, count: 1 },
    ],
  });
  const page =
    "query($after: String) { reviewQueue($G, first: 2, after: $after) { totalCount nodes { rule } pageInfo { endCursor } } }";
  const first = await ask(page);
  expect(first).toMatchObject({ totalCount: 3, nodes: [{ rule: "TIE" }, { rule: "RIVAL" }] });

  const { nodes: verdicts } = await ask(
    `{ reviewQueue($G, where: { source: "hr.csv", flag: OVERRODE_STATED_DATE }) { nodes { id seenAt: recordedAt } } }`,
  );
  const bulk = `mutation($verdicts: [VerdictInput!]!) {
    reviewDecisions($G, verdicts: $verdicts, note: "Bad import") { id decisions { status review { verdict note } } } }`;
  const batch = await ask(bulk, { verdicts: verdicts.map((one) => ({ ...one, verdict: "NEW_IS_WRONG" })) });
  expect(batch.decisions).toEqual(
    Array(2).fill({ status: "REJECTED", review: { verdict: "NEW_IS_WRONG", note: "Bad import" } }),
  );
  expect((await counts()).total).toBe(1);
  expect((await ask(page, { after: first.pageInfo.endCursor })).nodes).toEqual([{ rule: "RIVAL" }]);
  const late = await send(bulk, { verdicts: [{ ...verdicts[0], verdict: "APPROVE" }] });
  expect(late.errors[0].extensions.code).toBe("CONFLICT");

  const undone = await ask(
    "mutation($batch: ID!) { undoDecisions($G, batch: $batch) { decisions { history { nodes { status } } } } }",
    { batch: batch.id },
  );
  expect(undone.decisions[0].history.nodes.map(({ status }) => status)).toEqual(["APPLIED", "REJECTED", "APPLIED"]);
  expect(await counts()).toEqual(atFirst);
});

test("an invalidation shows both quotes and what each verdict would do", async () => {
  const { ask, tell } = await client();
  for (const [firm, date] of [
    ["Acme", "2020"],
    ["Globex", "2023"],
  ]) {
    await tell({
      referenceTime: date,
      content: `Ada joined ${firm}.`,
      facts: [works("Ada", firm, date, { quote: `joined ${firm}` })],
    });
  }
  const { nodes } = await ask(`{ decisions($G) { nodes {
    id left { entity { id } } episode { content }
    loser { claim { quote } fact { decisions { totalCount } } }
    winner { claim { quote } fact { decisions { totalCount } object { decisions { totalCount } } subject { decisions(first: 0) { totalCount } } } } } } }`);
  const one = { decisions: { totalCount: 1 } };
  expect(nodes).toEqual([
    {
      id: expect.any(String),
      left: null,
      episode: { content: "Ada joined Globex." },
      loser: { claim: { quote: "joined Acme" }, fact: one },
      winner: { claim: { quote: "joined Globex" }, fact: { ...one, object: one, subject: one } },
    },
  ]);
  const [{ id }] = nodes;
  const preview = (verdict) =>
    ask(`query($id: ID!) { previewDecision($G, id: $id, verdict: ${verdict}) ${PREVIEW} }`, { id });
  expect((await preview("APPROVE")).summary).toBe("Changes no facts.");
  expect((await preview("NEW_IS_WRONG")).summary).toBe("Extends 1 fact, removes 1.");
  const { changes } = await preview('ENDED_ON_DATE, validTo: "2022"');
  expect(changes.map(({ effects, before, after }) => [effects, year(before.validTo), year(after.validTo)])).toEqual([
    [["CLOSED"], "2023", "2022"],
  ]);
  expect(await ask("mutation($id: ID!) { undoDecision($G, id: $id) { status } }", { id })).toEqual({
    status: "UNDONE",
  });
  expect((await ask("{ facts($G) { totalCount } }")).totalCount).toBe(2);
});

test("a merge is previewed, and shows each side as it stood before", async () => {
  const { ask, tell } = await client();
  await tell({ referenceTime: "2020", facts: [works("Ines", "Acme", "2020", { sentence: "Ines joined Acme." })] });
  await tell({
    referenceTime: "2023",
    facts: [works("Okafor", "Globex", "2023", { sentence: "Okafor joined Globex." })],
  });
  const people = await ask(`{ entities($G, where: { type: { eq: "Person" } }) { nodes { id } } }`);
  const ids = people.nodes.map(({ id }) => id);
  const preview = await ask(`query($ids: [ID!]!) { previewMerge($G, ids: $ids) ${PREVIEW} }`, { ids });
  expect(preview.summary).toBe("Moves 1 fact, closes 1.");
  expect(preview.changes[0]).toMatchObject({
    before: { subjectName: "Ines", validTo: null },
    after: { objectName: "Acme" },
  });
  expect((await ask("{ facts($G) { totalCount } }")).totalCount).toBe(2);

  const SIDE = "{ entity { name facts { totalCount } } mentions { nodes { name } } claims { sentence } }";
  const { id, left, right } = await ask(
    `mutation($ids: [ID!]!) { mergeEntities($G, ids: $ids) { id left ${SIDE} right ${SIDE} } }`,
    { ids },
  );
  const side = (name, sentence) => ({
    entity: { name, facts: { totalCount: 1 } },
    mentions: { nodes: [{ name }] },
    claims: [{ sentence }],
  });
  expect([left, right]).toEqual([side("Ines", "Ines joined Acme."), side("Okafor", "Okafor joined Globex.")]);
  const { decisions } = await ask("query($id: ID!) { entity($G, id: $id) { decisions { nodes { rule } } } }", {
    id: ids[1],
  });
  expect(decisions.nodes.map(({ rule }) => rule).sort()).toEqual(["MANUAL", "RIVAL"]);
  const back = await ask(`query($id: ID!) { previewUndo($G, id: $id) ${PREVIEW} }`, { id });
  expect(back.summary).toBe("Moves 1 fact, extends 1.");
  expect(back.changes.map(({ after }) => after.subjectName).sort()).toEqual(["Ines", "Okafor"]);
});
