import { expect, test } from "vitest";
import { markRetracted } from "../../src/ledger/episodes.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { followEpisodes } from "../../src/queue/follow-episodes.ts";
import { gate, ontology, setUp, until } from "./office.ts";

/** A summary that holds every word that the model was shown. */
const joining = ({ input }) =>
  `S(${[input.summary, ...input.episodes.map((line) => line.split(": ")[1])].filter(Boolean)})`;

async function chat(script = joining, withModel = true) {
  const { open, store, group, model } = await setUp(script, { concurrency: 0 });
  const { add, engine, ingestion } = await open({}, withModel);
  const { threads } = ingestion;
  const ledger = new Ledger({ store, ontology, now: Date.now, wholeUpTo: 16 });
  ledger.follow({ committing: followEpisodes });
  const change = (kind, edit) => (episode) =>
    ledger.write(group, async ({ draft }) => {
      edit(episode, draft);
      return { result: draft.recordedAt, commit: { kind, about: episode.id } };
    });
  return {
    model,
    say: (...lines) =>
      add(lines.map(([referenceTime, content, speaker]) => ({ referenceTime, content, speaker, thread: "chat" }))),
    summarize: () => threads.summarize({ group, name: "chat" }),
    retract: change("RETRACT_EPISODE", markRetracted),
    erase: change("ERASE", (episode, draft) => draft.remove("episodes", episode)),
    async read(clocks = {}) {
      const asked = [{ view: await engine.graph.view({ group, ...clocks }), id: "chat" }];
      const [[thread], [summary], [left]] = await Promise.all([
        threads.byName(asked),
        threads.summaries(asked),
        threads.unsummarized(asked),
      ]);
      return { exists: thread !== null, summary, left };
    },
  };
}

test("with no model, a summary is the first and the latest lines", async () => {
  const { say, read, summarize } = await chat(joining, false);
  await say(["2021-03-04T23:30:00-05:00", "Hello\nthere", "Ada"], ["2020", "Before"]);
  await summarize();
  expect((await read()).summary).toBe("2020: Before\n2021-03-04 Ada: Hello there");
  await say(...Array.from({ length: 10 }, (_, n) => ["2022", `n${n}`]));
  const latest = [3, 4, 5, 6, 7, 8, 9].map((n) => `2022: n${n}`);
  expect(await read()).toMatchObject({ summary: ["2020: Before", "…", ...latest].join("\n"), left: 12 });
});

test("a summary rolls forward, and goes back only as far as a backfill", async () => {
  const { say, read, summarize, model } = await chat();
  await say(["2010", "a"], ["2011", "b"]);
  await summarize();
  await say(["2011", "c"], ["2014", "e"]);
  expect(await read()).toMatchObject({ summary: "S(a,b)\n2011: c\n2014: e", left: 2 });
  await summarize();
  await summarize();
  expect(model.calls).toHaveLength(2);
  const [backfill] = await say(["2013", "d"]);
  expect(await read()).toMatchObject({ summary: "S(S(a,b),c,e)\n2013: d", left: 1 });
  await summarize();
  expect(await read()).toMatchObject({ summary: "S(S(a,b),c,d,e)", left: 0 });
  expect((await read({ knownAt: backfill.recordedAt - 1 })).summary).toBe("S(S(a,b),c,e)");
  expect((await read({ asOf: Date.UTC(2012) })).summary).toBe("S(a,b)\n2011: c");
});

test("a retracted episode leaves the summary from then on, and an erased one at every knownAt", async () => {
  const { say, read, summarize, retract, erase } = await chat();
  const [first] = await say(["2010", "a"]);
  await summarize();
  const [secret] = await say(["2011", "secret"]);
  await summarize();
  const before = { knownAt: (await retract(secret)) - 1 };
  expect(await read()).toMatchObject({ summary: "S(a)", left: 0 });
  expect((await read(before)).summary).toBe("S(S(a),secret)");
  await erase(secret);
  expect((await read(before)).summary).toBe("S(a)");
  await erase(first);
  expect(await read()).toEqual({ exists: false, summary: null, left: 0 });
  await expect(summarize()).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("a summary is not saved if an episode is erased while the model writes it", async () => {
  const { open, opened } = gate();
  const { say, read, summarize, erase, model } = await chat((call) => opened.then(() => joining(call)));
  const [, secret] = await say(["2010", "a"], ["2011", "secret"]);
  const summarizing = summarize();
  await until(() => expect(model.calls).toHaveLength(1));
  await erase(secret);
  open();
  await expect(summarizing).rejects.toMatchObject({ code: "CONFLICT" });
  expect((await read()).summary).toBe("2010: a");
});
