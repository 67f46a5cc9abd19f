import { expect, test } from "vitest";
import { checkTypedFacts } from "../../src/ingest/typed-facts.ts";
import { addEpisodeRow, envelopeOf } from "../../src/ledger/episodes.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { record } from "../../src/ledger/record.ts";
import { openTestStore } from "../stores.ts";
import { claim, ontology, Story } from "./story.ts";

const store = await openTestStore();
const MOVED = ["Ada WORKS_AT Elm 2020..2023", "Ada WORKS_AT Fir 2023.."];
const BOTH = ["Ada WORKS_AT Elm 2020..", "Ada WORKS_AT Fir 2023.."];

async function moved() {
  const story = await Story.open(store);
  await story.tell("2020", "Ada WORKS_AT Elm 2020..");
  await story.tell("2023", "Ada WORKS_AT Fir 2023..");
  return [story, await story.decision()];
}
const lines = async (story) =>
  (await story.decisions())
    .filter(({ kind }) => kind !== "MERGE")
    .map(({ line }) => line)
    .sort();
const queue = async ({ engine, group }) =>
  (await engine.reviews.queue([{ view: await engine.graph.view({ group }) }]))[0].nodes;

async function merge(story, ...names) {
  const all = [...(await story.names())];
  const ids = names.map((name) => all.find(([, other]) => other === name)[0]);
  return { id: (await story.engine.identity.merge({ group: story.group, ids })).decision };
}

test.each([
  ["APPROVE", null, MOVED],
  ["UNSURE", null, MOVED],
  ["REJECT", null, BOTH],
  ["OLD_NEVER_TRUE", null, ["Ada WORKS_AT Fir 2023.."]],
  ["NEW_IS_WRONG", null, ["Ada WORKS_AT Elm 2020.."]],
  ["ENDED_ON_DATE", "2021-06", ["Ada WORKS_AT Elm 2020..2021-06", "Ada WORKS_AT Fir 2023.."]],
  ["ENDED_ON_DATE", "2024", ["Ada WORKS_AT Elm 2020..2024", "Ada WORKS_AT Fir 2023.."]],
])("%s %s takes effect, is signed, and can be undone", async (verdict, validTo, timeline) => {
  const [story, decision] = await moved();
  const judged = await story.review(decision, verdict, { validTo, by: "Kim", note: "Asked her." });
  expect(judged.review).toEqual({ verdict, by: "Kim", note: "Asked her.", at: judged.recordedFrom });
  expect(await story.timeline()).toEqual(timeline);
  expect(await story.undo(decision)).toMatchObject({ id: decision.id, status: "APPLIED", priority: null });
  expect(await story.timeline()).toEqual(MOVED);
  expect(await story.timeline(judged.recordedFrom)).toEqual(timeline);
});

test.each([
  ["APPROVE", (winner) => [`Ada WORKS_AT ${winner} 2020..`]],
  ["NEW_IS_WRONG", (_, loser) => [`Ada WORKS_AT ${loser} 2020..`]],
  ["REJECT", () => ["Ada WORKS_AT Elm 2020..", "Ada WORKS_AT Fir 2020.."]],
])("%s settles a tie", async (verdict, timeline) => {
  const story = await Story.open(store);
  await story.tell("2020", "Ada WORKS_AT Elm 2020..", "Ada WORKS_AT Fir 2020..");
  const tie = await story.decision();
  const [, loser, winner] = tie.line.split(/[ >]/);
  await expect(story.undo(tie)).rejects.toMatchObject({ code: "CONFLICT" });
  await story.review(tie, verdict);
  expect([await story.timeline(), await queue(story)]).toEqual([timeline(winner, loser), []]);
  expect((await story.undo(tie)).status).toBe("PENDING");
});

test("a truce within one triple covers only the values that were judged", async () => {
  const story = await Story.open(store);
  await story.tell("2022", "Ada MEMBER_OF Elm 2020.. role=a", "Ada MEMBER_OF Elm 2021.. role=b");
  await story.review(await story.decision(), "REJECT");
  await story.tell("2024", "Ada MEMBER_OF Elm 2024.. role=c");
  expect(await story.timeline()).toEqual(
    ["2020..2024 role=a", "2021..2024 role=b", "2024.. role=c"].map((rest) => `Ada MEMBER_OF Elm ${rest}`),
  );
});

test("rejecting an extracted ending takes it out", async () => {
  const story = await Story.open(store);
  await story.tell("2020", "Ada MEMBER_OF Elm 2020..");
  await new Ledger({ store, ontology, now: Date.now, wholeUpTo: 16 }).write(story.group, async (workshop) => {
    const text = { source: "TEXT", content: "Ada left.", status: "DONE" };
    const episode = addEpisodeRow(envelopeOf({}, null), text, workshop.draft);
    await record(episode, checkTypedFacts({ facts: [claim("Ada MEMBER_OF Elm ..2022")] }, ontology), workshop);
    return { result: null, commit: { kind: "EXTRACTION", about: episode.id } };
  });
  const ending = await story.decision("ENDING");
  const { recordedFrom: seenAt } = await story.review(ending, "REJECT");
  expect(await story.timeline()).toEqual(["Ada MEMBER_OF Elm 2020.."]);
  await story.review(ending, "ENDED_ON_DATE", { validTo: "2024", seenAt });
  expect(await story.timeline()).toEqual(["Ada MEMBER_OF Elm 2020..2024"]);
  await story.undo(ending);
  expect(await story.timeline()).toEqual(["Ada MEMBER_OF Elm 2020..2022"]);
});

test.each([
  ["REJECT", "REJECTED", BOTH],
  ["APPROVE", "APPROVED", MOVED],
])("%s follows its claims through a merge and back", async (verdict, status, timeline) => {
  const story = await Story.open(store);
  await story.tell(
    "2019",
    "Lovelace MEMBER_OF Oak 2019..",
    "Lovelace VISITED Oak 2018..",
    "Lovelace VISITED Oak 2017..",
  );
  await story.tell("2023", "Ada WORKS_AT Elm 2020..", "Ada WORKS_AT Fir 2023..");
  const decision = await story.decision();
  await story.review(decision, verdict);
  const jobs = async () => (await story.facts()).filter(({ relation }) => relation === "WORKS_AT");
  const [{ subject }] = await jobs();
  const merged = await merge(story, "Lovelace", "Ada");
  expect((await jobs())[0].subject).not.toBe(subject);
  for (const step of [() => {}, () => story.undo(merged)]) {
    await step();
    expect((await jobs()).map(({ line }) => line.replace("Lovelace", "Ada")).sort()).toEqual(timeline);
    expect(await lines(story)).toEqual([`RIVAL Elm>Fir ${status}`]);
    expect((await story.decision("RIVAL")).flags).toEqual([]);
  }
});

test("a truce outlives the episode that it was about, and still follows a merge", async () => {
  const story = await Story.open(store);
  await story.tell("2019", "Lovelace MEMBER_OF Oak 2019..");
  const { episode } = await story.tell("2023", "Ada WORKS_AT Elm 2020..", "Ada WORKS_AT Fir 2023..");
  await story.review(await story.decision(), "REJECT");
  await story.tell("2024", "Ada WORKS_AT Elm 2020..", "Ada WORKS_AT Fir 2023..");
  await story.engine.retractEpisode({ group: story.group, id: episode.id });
  await merge(story, "Lovelace", "Ada");
  expect((await story.timeline()).every((line) => line.endsWith(".."))).toBe(true);
});

test("an approval is kept, as moot, when its invalidation no longer arises", async () => {
  const [story, decision] = await moved();
  await story.review(decision, "APPROVE");
  await story.tell("2024", "Ada WORKS_AT Elm ..2022");
  expect(await story.decision()).toMatchObject({ status: "APPROVED", flags: ["MOOT"] });
  const view = await story.engine.graph.view({ group: story.group });
  expect(await story.engine.graph.supersededBy([{ view, id: decision.loserFact }])).toEqual([[]]);
  expect((await story.undo(decision)).status).toBe("UNDONE");
});

test("a wrong claim that is made again is a new decision, and undo restores no retracted claim", async () => {
  const [story, decision] = await moved();
  await story.review(decision, "NEW_IS_WRONG");
  const { episode } = await story.tell("2024", "Ada WORKS_AT Fir 2023..");
  expect(await lines(story)).toEqual(["RIVAL Elm>Fir APPLIED", "RIVAL Elm>Fir REJECTED"]);
  for (const id of [episode.id, decision.episode]) await story.engine.retractEpisode({ group: story.group, id });
  await story.undo(decision);
  expect(await story.timeline()).toEqual(["Ada WORKS_AT Elm 2020.."]);
});

test("a claim that two verdicts withdraw returns when both are undone", async () => {
  const story = await Story.open(store);
  await story.tell("2023", "Ada HOLDS Elm 2020..", "Bo HOLDS Fir 2020..", "Ada HOLDS Fir 2023..");
  const [before, decisions] = [await story.timeline(), await story.decisions()];
  const verdicts = decisions.map(({ id }) => ({ id, verdict: "NEW_IS_WRONG" }));
  const { id: batch } = await story.engine.reviews.reviewMany({ group: story.group, verdicts });
  await story.undo(decisions[0]);
  expect(await story.timeline()).toEqual(["Ada HOLDS Elm 2020..", "Bo HOLDS Fir 2020.."]);
  await story.engine.reviews.undoBatch({ group: story.group, batch });
  expect(await story.timeline()).toEqual(before);
  await expect(story.engine.reviews.undoBatch({ group: story.group, batch })).rejects.toMatchObject({
    code: "CONFLICT",
  });
});

test("UNSURE sinks a decision, through later writes, until it is undone", async () => {
  const story = await Story.open(store);
  await story.tell(
    "2023",
    "Ada WORKS_AT Elm 2020..",
    "Ada WORKS_AT Fir 2020..",
    "Bo WORKS_AT Elm 2020..2030",
    "Bo WORKS_AT Fir 2023..",
  );
  const rules = async () => (await queue(story)).map(({ rule }) => rule);
  const tie = await story.decision("TIE");
  expect((await story.review(tie, "UNSURE")).status).toBe("PENDING");
  await story.tell("2021", "Ada WORKS_AT Elm 2020..", "Ada WORKS_AT Fir 2020..");
  expect(await rules()).toEqual(["RIVAL", "TIE"]);
  await story.undo(tie);
  expect(await rules()).toEqual(["TIE", "RIVAL"]);
});

test("a verdict on a decision that changed meanwhile is a conflict, and a retry is not", async () => {
  const [story, decision] = await moved();
  const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });
  await story.tell("2019", "Ada WORKS_AT Elm 2020..2030");
  await refused(story.review(decision, "APPROVE", { seenAt: decision.recordedFrom }), "CONFLICT");
  const first = await story.review(decision, "REJECT");
  expect(await story.review(decision, "REJECT")).toEqual(first);
  await refused(story.review(decision, "APPROVE"), "CONFLICT");
  await story.undo(decision);
  await refused(story.review(decision, "ENDED_ON_DATE"), "BAD_USER_INPUT");
  await refused(story.review(decision, "ENDED_ON_DATE", { validTo: "1999" }), "BAD_USER_INPUT");
  const verdicts = [decision.id, "nothing"].map((id) => ({ id, verdict: "REJECT" }));
  await refused(story.engine.reviews.reviewMany({ group: story.group, verdicts }), "NOT_FOUND");
  expect(await story.timeline()).toEqual(MOVED);
  await story.engine.retractFact({ group: story.group, id: decision.winnerFact });
  await refused(story.review(decision, "APPROVE"), "CONFLICT");
});

test("one batch can approve one merge and reject another", async () => {
  const story = await Story.open(store);
  const { group, engine } = story;
  await story.add({ entities: ["Ada", "Bo", "Lovelace", "Diddley"].map((name) => ({ type: "Person", name })) });
  const merges = [await merge(story, "Ada", "Lovelace"), await merge(story, "Bo", "Diddley")];
  await expect(story.review(merges[0], "NEW_IS_WRONG")).rejects.toMatchObject({ code: "BAD_USER_INPUT" });
  const verdicts = ["APPROVE", "REJECT"].map((verdict, n) => ({ id: merges[n].id, verdict }));
  const batch = await engine.reviews.reviewMany({ group, verdicts });
  expect(batch.decisions.map(({ review }) => review.verdict)).toEqual(["APPROVE", "REJECT"]);
  expect((await story.names()).size).toBe(3);
  const { decisions } = await engine.reviews.undoBatch({ group, batch: batch.id });
  expect(decisions.map(({ status }) => status)).toEqual(["APPLIED", "APPLIED"]);
  expect((await story.names()).size).toBe(2);
});
