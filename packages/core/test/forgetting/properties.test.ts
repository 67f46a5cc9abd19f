import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Cast, person } from "../identity/cast.ts";
import { claim } from "../ledger/story.ts";
import { onNeo4j } from "../stores.ts";
import { allRows, storeWithFiles, tablesWith } from "./traces.ts";

const { store, inFiles } = await storeWithFiles();
afterAll(() => store.close());

const fuzz = Number(process.env.ERSTWHILE_FUZZ ?? 0);
const runs = fuzz ? { numRuns: fuzz, endOnFailure: true } : { numRuns: onNeo4j ? 2 : 12, seed: 5 };
const MARKER = "zyxomma";
const PEOPLE = ["Ada", "Bruno", "Cyril"];
const pick = (...items) => fc.constantFrom(...items);
const line = fc
  .tuple(
    pick(...PEOPLE),
    pick("WORKS_AT", "WORKS_AT", "WORKS_AT", "MEMBER_OF", "HOLDS", "CHAIRS", "SUPPORTS", "OPPOSES", "VISITED"),
    pick("Elm", "Oak"),
    pick("", "2001..", "2003..", "2005..", "2002..2004", "..2006"),
    pick("", "", "role=cook", "role=chef"),
  )
  .map(([subject, relation, object, dates, role]) =>
    [subject, relation, object, relation === "VISITED" ? "2003.." : dates, /WORKS|MEMBER/.test(relation) ? role : ""]
      .filter(Boolean)
      .join(" "),
  );
const episode = fc.record({ lines: fc.array(line, { minLength: 1, maxLength: 3 }), job: pick(null, "poet", "judge") });
const step = fc.oneof(
  { arbitrary: episode, weight: 7 },
  fc.record({ merge: pick(["Ada", "Bruno"], ["Bruno", "Cyril"]) }),
  fc.record({ verdict: pick("APPROVE", "REJECT", "OLD_NEVER_TRUE", "NEW_IS_WRONG"), which: fc.nat(5) }),
  fc.record({ retract: fc.nat(8) }),
);

function inputOf({ lines, job }, position, marked) {
  const facts = lines.map((text) => ({ ...claim(text), sentence: `${text} ${marked ? MARKER : position}` }));
  const entities = job ? [person("Ada", { attributes: { occupation: marked ? MARKER : job } })] : [];
  const own = marked ? [claim(`ADA MEMBER_OF ${MARKER} role=${MARKER}`)] : [];
  return { referenceTime: `${2010 + ((position * 7) % 13)}`, entities, facts: [...facts, ...own] };
}

/** The open invalidations, by words that are the same in any group. */
async function unjudged(story) {
  const claims = new Map((await story.rows("claims")).map(({ id, sentence }) => [id, sentence]));
  const open = (await story.decisions()).filter(({ kind, review }) => kind === "INVALIDATION" && !review);
  return new Map(
    open.map((row) => [[row.rule, row.at, claims.get(row.loserClaim), claims.get(row.winnerClaim)].join(), row]),
  );
}

/** Two groups live the same history, one of them without the marked episode. Returns each step's commit in both. */
async function live(steps, secret, at) {
  const stories = [await Cast.open(store), await Cast.open(store)];
  const each = (act) => Promise.all(stories.map(act));
  const told = [];
  const moments = [];
  let marked: unknown;
  await each((story) => story.add({ referenceTime: "2000", entities: PEOPLE.map((name) => person(name)) }));
  for (const [position, step] of steps.toSpliced(at, 0, secret).entries()) {
    if (position === at) marked = await stories[0].add(inputOf(step, position, true));
    else if (step.lines) told.push(await each((story) => story.add(inputOf(step, position))));
    else if (step.merge)
      await each((story) => story.merge(...step.merge).catch(({ code }) => expect(code).toBe("CONFLICT")));
    else if (step.verdict) {
      // What a withdrawal takes depends on the facts of the moment, which the marked episode may have changed.
      const verdict = position < at ? step.verdict : "REJECT";
      const [mine, theirs] = await each(unjudged);
      const shared = [...mine.keys()].filter((key) => theirs.has(key)).sort();
      const key = shared[step.which % shared.length];
      if (key) await each((story, side) => story.review([mine, theirs][side].get(key), verdict));
    } else if (told[step.retract]) await each((story, side) => story.retract(told[step.retract][side]));
    moments.push(await each(async ({ engine, group }) => (await engine.graph.view({ group })).knownAt));
  }
  return { stories, moments, marked };
}

test("after an erasure, the graph at every knownAt is that of a history without the episode", async () => {
  const steps = fc.array(step, { minLength: 5, maxLength: 11 });
  const property = fc.asyncProperty(steps, episode, fc.nat(), async (steps, secret, at) => {
    const { stories, moments, marked } = await live(steps, secret, at % (steps.length + 1));
    const [erased, without] = stories;
    await erased.engine.forgetting.eraseEpisode({ group: erased.group, id: marked.episode.id });
    for (const [mine, theirs] of [[], ...moments]) {
      expect(await erased.everything(mine)).toEqual(await without.everything(theirs));
      expect(await erased.cast(mine)).toEqual(await without.cast(theirs));
    }
    expect(await tablesWith(erased, MARKER, `${marked.episode.id}.`)).toEqual([]);
    expect(inFiles(MARKER)).toBe(false);
  });
  await fc.assert(property, runs);
}, 600_000);

/** The rows that name something which is not believed for as long as they are, or not there at all. */
async function dangling({ group }) {
  const rows = await allRows(store, group);
  const covered = (row, table, id) =>
    rows[table].some(
      (other) => other.id === id && other.recordedFrom <= row.recordedFrom && other.recordedTo > row.recordedFrom,
    ) &&
    rows[table].some(
      (other) => other.id === id && other.recordedFrom < row.recordedTo && other.recordedTo >= row.recordedTo,
    );
  const has = (table, id) => id === null || rows[table].some((row) => row.id === id);
  return [
    ...rows.facts.filter((row) => !covered(row, "entities", row.subject) || !covered(row, "entities", row.object)),
    ...rows.facts.filter((row) => !rows.evidence.some(({ fact }) => fact === row.id)),
    ...rows.mentions.filter((row) => !covered(row, "entities", row.entity) || !has("episodes", row.episode)),
    ...rows.evidence.filter((row) => !has("claims", row.claim)),
    ...rows.evidence.filter((row) => !covered(row, "facts", row.fact) && !covered(row, "values", row.fact)),
    ...[...rows.decisions, ...rows.verdicts].filter(
      (row) => !has("claims", row.loserClaim) || !has("claims", row.winnerClaim),
    ),
    ...rows.withdrawals.filter((row) => !has("claims", row.claim) || !has("decisions", row.decision)),
  ];
}

test("whatever was said of it since, an erased episode or entity leaves no word and no loose id", async () => {
  const verdict = pick("APPROVE", "REJECT", "OLD_NEVER_TRUE", "NEW_IS_WRONG", "ENDED_ON_DATE");
  const act = fc.oneof(
    step,
    fc.record({ verdict, which: fc.nat(9) }),
    fc.record({ end: fc.nat(9) }),
    fc.record({ undo: fc.nat(9) }),
    fc.record({ merge: pick(["Elm", "Oak"], ["Oak", "Elm"]), undone: fc.boolean() }),
  );
  const acts = fc.array(act, { minLength: 5, maxLength: 10 });
  const property = fc.asyncProperty(episode, episode, acts, pick(...PEOPLE), async (first, secret, acts, name) => {
    const story = await Cast.open(store);
    const { group, engine } = story;
    const told = [await story.add(inputOf(first, 0)), await story.add(inputOf(secret, 1, true))];
    const things = ["Elm", "Oak"].map((name) => ({ type: "Thing", name }));
    await story.add({ entities: [...PEOPLE.map((each) => person(each)), ...things] });
    const nth = (rows, n) => rows[n % rows.length];
    const perform = async (act, position) => {
      if (act.lines) return told.push(await story.add(inputOf(act, position + 2)));
      if (act.merge) return story.merge(...act.merge).then((id) => act.undone && story.undo(id));
      if ("retract" in act) return story.retract(nth(told, act.retract));
      const chosen = nth(await story.rows("end" in act ? "facts" : "decisions"), act.end ?? act.undo ?? act.which);
      if (!chosen) return;
      if ("end" in act) return engine.endFact({ group, id: chosen.id, validTo: "2030" });
      if ("undo" in act) return story.undo(chosen.id);
      return story.review(chosen, act.verdict, act.verdict === "ENDED_ON_DATE" ? { validTo: "2029" } : {});
    };
    for (const [position, act] of acts.entries())
      await perform(act, position).catch((error) => expect(error.name).toBe("ErstwhileError"));

    await engine.forgetting.eraseEpisode({ group, id: told[1].episode.id });
    expect(await tablesWith(story, MARKER, `${told[1].episode.id}.`)).toEqual([]);
    expect(await dangling(story)).toEqual([]);
    expect(inFiles(MARKER)).toBe(false);
    await engine.forgetting.eraseEntity({ group, id: await story.id(name) });
    expect(await tablesWith(story, `"${name.toLowerCase()}`)).toEqual([]);
    expect(await dangling(story)).toEqual([]);
  });
  await fc.assert(property, runs);
}, 600_000);
