import { describe, expect, onTestFinished, test, vi } from "vitest";
import { markRetracted } from "../../src/ledger/episodes.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { answer, SCRIPTED_USAGE } from "../scripted-model.ts";
import { gate, hires, never, ontology, reading, setUp, until } from "./office.ts";

const texts = (jobs) => jobs.map(({ text }) => text).sort();

describe("throughput", () => {
  test("reads one group's episodes at once, within the limit", async () => {
    const { open: answerAll, opened } = gate();
    const { open, model, store, group, errors } = await setUp((call) => opened.then(() => reading(call)), {
      concurrency: 8,
    });
    const { add, drained, jobs, ingestion } = await open();
    await add(hires(20));
    await until(() => expect(model.calls).toHaveLength(8));
    const where = { status: "PROCESSING" } as const;
    expect(await store.read(group).count("episodes", [{ index: "byStatus", where }])).toEqual([8]);
    answerAll();
    await drained();
    expect(await jobs()).toHaveLength(20);
    expect((await ingestion.status(group)).usage).toEqual({ calls: 20, inputTokens: 2000, outputTokens: 400 });
    expect(errors).toEqual([]);
  });

  test("episodes that share commits give the facts that they give one at a time", async () => {
    const years = [2014, 2011, 2019, 2012, 2017, 2010, 2018, 2013, 2016, 2015];
    const story = years.map((year, n) => ({
      content: `${n % 4 ? "Ada" : "Bo"} works at F${year % 3} since ${year}.`,
      referenceTime: `${year}-06-01`,
    }));
    const { open, other } = await setUp();
    const { add, drained, jobs } = await open();
    await add(story);
    for (const episode of story) await add([episode], other).then(() => drained(other));
    await drained();
    const spans = async (group?) =>
      (await jobs({ validity: "ALL" }, group)).map(({ text, validFrom, validTo }) => [text, validFrom, validTo]).sort();
    expect((await spans()).length).toBeGreaterThan(4);
    expect(await spans()).toEqual(await spans(other));
  });

  test("a backlog in one group does not hold up another", async () => {
    const { open: answerAll, opened } = gate();
    const { open, model, other } = await setUp((call) => opened.then(() => reading(call)), { concurrency: 1 });
    const { add, drained } = await open();
    await add(hires(30));
    await add(["Zed works at Small."], other);
    answerAll();
    await drained(other);
    expect(model.calls.findIndex(({ text }) => text.startsWith("Zed"))).toBeLessThan(4);
  });

  test("the model is shown the earlier texts of the thread, done or not", async () => {
    const { open, model } = await setUp(never);
    const { add } = await open();
    await add([
      { content: "First in chat.", thread: "chat" },
      { content: "Elsewhere.", thread: "mail" },
      { content: "Second in chat.", thread: "chat", speaker: "Odile", instructions: "Mind the bees." },
    ]);
    await until(() => expect(model.calls).toHaveLength(3));
    const sent = JSON.stringify(model.calls.find(({ text }) => text.includes("Second")).body);
    for (const part of ["First in chat.", "Odile", "Mind the bees."]) expect(sent).toContain(part);
    expect(sent).not.toContain("Elsewhere");
  });
});

describe("failures", () => {
  test("an episode that always fails is FAILED after its attempts, blocks no other, and can be retried", async () => {
    const { open, model, group } = await setUp(
      (call) => (call.text.startsWith("P1 ") ? { status: 500 } : reading(call)),
      { attempts: 3 },
    );
    const { add, done, drained, jobs, ingestion } = await open();
    const [first, bad] = await add(hires(4));
    await drained();
    expect(await done(bad)).toMatchObject({ status: "FAILED", attempts: 3, error: expect.stringContaining("500") });
    expect(await ingestion.status(group)).toMatchObject({ failedEpisodes: 1 });
    expect(await jobs()).toHaveLength(3);
    await expect(ingestion.retryEpisode({ group, id: first.id })).rejects.toMatchObject({ code: "CONFLICT" });
    await expect(ingestion.retryEpisode({ group, id: "none" })).rejects.toMatchObject({ code: "NOT_FOUND" });
    model.script = reading;
    await ingestion.retryEpisode({ group, id: bad.id });
    expect(await done(bad)).toMatchObject({ status: "DONE", error: null });
    expect(await jobs()).toHaveLength(4);
  });

  test("an episode that cannot be committed fails alone", async () => {
    const { open, store, group, errors } = await setUp();
    const write = store.write.bind(store);
    const refusing = (transaction) => ({
      find: transaction.find.bind(transaction),
      count: transaction.count.bind(transaction),
      apply: (changes) =>
        changes.insert?.mentions?.some(({ name }) => name === "P1")
          ? Promise.reject(new Error("No."))
          : transaction.apply(changes),
    });
    const spy = vi
      .spyOn(store, "write")
      .mockImplementation((name, work) => write(name, (each) => work(refusing(each))));
    onTestFinished(() => spy.mockRestore());
    const { add, drained, jobs, ingestion } = await open();
    await add(hires(3));
    await drained();
    expect(texts(await jobs())).toEqual(["P0 F0", "P2 F2"]);
    expect(await ingestion.status(group)).toMatchObject({ failedEpisodes: 1, usage: { calls: 3 } });
    expect(errors).toHaveLength(1);
  });

  test("an unreadable reply is not retried by the queue, and what it cost is counted", async () => {
    const { open, model, group } = await setUp(() => "I would rather not.");
    const { add, done, ingestion } = await open();
    const [episode] = await add(hires(1));
    expect(await done(episode)).toMatchObject({ status: "FAILED", attempts: 1, calls: model.calls.length });
    model.script = reading;
    expect(await ingestion.retryFailedEpisodes(group)).toBe(1);
    expect(await done(episode)).toMatchObject({ status: "DONE", calls: model.calls.length });
  });

  test("when every third call meets a rate limit, all finish, and no limit counts as an attempt", async () => {
    const limited = { status: 429, headers: { "retry-after-ms": "5" } };
    const { open, group } = await setUp((call) => (call.number % 3 === 0 ? limited : reading(call)), {
      attempts: 2,
      concurrency: 2,
    });
    const { add, drained, jobs, ingestion } = await open();
    await add(hires(12));
    await drained();
    expect(await jobs()).toHaveLength(12);
    expect(await ingestion.status(group)).toMatchObject({ failedEpisodes: 0, usage: { calls: 12 } });
  });

  test("Retry-After holds back the episode and the rest of the queue", async () => {
    const { open, model, group } = await setUp(() => ({ status: 429, headers: { "retry-after": "600" } }), {
      concurrency: 1,
    });
    const { add, ingestion } = await open();
    const before = Date.now();
    const [first, second] = await add(hires(2));
    const now = ({ id }, timeoutMs = 0) => ingestion.awaitEpisode({ group, id, timeoutMs });
    await until(async () => expect((await now(first)).error).toContain("429"));
    expect((await now(first)).dueAt).toBeGreaterThanOrEqual(before + 600_000);
    expect(await now(second, 150)).toMatchObject({ status: "QUEUED", attempts: 0 });
    expect(model.calls).toHaveLength(1);
  });

  test("an outage is reported, does not fail the backlog, and ends by itself", async () => {
    const { open, model, group } = await setUp(() => ({ status: 401 }), { retryMs: 20, concurrency: 6 });
    const { add, drained, jobs, ingestion } = await open();
    await add(hires(20));
    await until(async () => expect((await ingestion.status(group)).notice).toContain("Check the API key"));
    model.script = reading;
    await drained();
    expect(await jobs()).toHaveLength(20);
  });

  test("a group's budget pauses its work without dropping it", async () => {
    const { open, group, other } = await setUp(reading, { concurrency: 1 });
    const poor = await open({ tokenBudget: 200 });
    await poor.add(hires(8));
    await until(async () => expect((await poor.ingestion.status(group)).notice).toContain("budget of 200"));
    await poor.add(hires(1), other);
    await poor.drained(other);
    expect((await poor.ingestion.status(group)).pendingEpisodes).toBeGreaterThan(3);
    await poor.engine.close();
    const rich = await open();
    await rich.drained();
    expect(await rich.jobs()).toHaveLength(8);
  });
});

describe("leases", () => {
  test("episodes stored with no model are not pending, and run once there is one", async () => {
    const { open, group } = await setUp();
    const bare = await open({}, false);
    const [episode] = await bare.add(hires(1));
    expect((await bare.done(episode)).status).toBe("AWAITING_MODEL");
    expect(await bare.ingestion.status(group)).toMatchObject({ pendingEpisodes: 0, episodesAwaitingModel: 1 });
    expect((await (await open()).done(episode)).status).toBe("DONE");
  });

  test("two workers read each episode once", async () => {
    const { open: answerAll, opened } = gate();
    const { open, model } = await setUp((call) => opened.then(() => reading(call)), { concurrency: 3 });
    const [one] = [await open(), await open()];
    await one.add(hires(12));
    await until(() => expect(model.calls).toHaveLength(6));
    answerAll();
    await one.drained();
    expect(texts(model.calls)).toEqual(hires(12).sort());
  });

  test("a worker renews its lease during a long call, and hands the episode back when it stops", async () => {
    const { open, model, group } = await setUp(never, { leaseMs: 150 });
    const { add, engine, ingestion } = await open();
    const [{ id }] = await add(hires(1));
    await until(() => expect(model.calls).toHaveLength(1));
    const now = () => ingestion.awaitEpisode({ group, id, timeoutMs: 0 });
    const { dueAt } = await now();
    await until(async () => expect((await now()).dueAt).toBeGreaterThan(dueAt + 150));
    await engine.close();
    expect(await now()).toMatchObject({ status: "QUEUED", attempts: 0, lease: null });
    expect(model.calls).toHaveLength(1);
  });

  test("a result is dropped if its episode has been retracted, erased or leased to another", async () => {
    const { open: answerAll, opened } = gate();
    const { open, model, store, group, errors } = await setUp((call) => opened.then(() => reading(call)));
    const { add, jobs, ingestion } = await open();
    const [retracted, erased, taken] = await add(hires(4));
    await until(() => expect(model.calls).toHaveLength(4));
    await new Ledger({ store, ontology, now: Date.now, wholeUpTo: 16 }).write(group, async ({ draft }) => {
      markRetracted(retracted, draft);
      draft.remove("episodes", erased);
      draft.update("episodes", { ...taken, status: "PROCESSING", lease: "another", dueAt: Date.now() + 600_000 });
      return { result: undefined };
    });
    answerAll();
    await until(async () => expect((await ingestion.status(group)).usage.calls).toBe(3));
    expect(texts(await jobs())).toEqual(["P3 F3"]);
    expect(errors).toEqual([]);
  });
});

describe("the model's output", () => {
  test("is kept, with what was set aside, and a second reading replaces the first from then on", async () => {
    const job = (firm, quote) => ({
      quote,
      subject: "Person:Ada",
      relation: "WORKS_AT",
      object: `Organization:${firm}`,
    });
    const { open, model, group } = await setUp(() =>
      answer([job("Acme", "Ada left Acme"), job("Nowhere", "never said")]),
    );
    const { add, done, jobs, engine, ingestion } = await open();
    const [{ id }] = await add(["Ada left Acme for Birch."]);
    const first = await done({ id });
    expect(first).toMatchObject({ status: "DONE", ...SCRIPTED_USAGE });
    expect(texts(await jobs())).toEqual(["Ada Acme"]);

    model.script = () => answer([job("Birch", "Ada left Acme for Birch")]);
    await ingestion.reextractEpisodes({ group, ids: [id] });
    expect(await done({ id })).toMatchObject({ status: "DONE", calls: 2, appliedAt: first.appliedAt });
    expect(texts(await jobs({ validity: "ALL" }))).toEqual(["Ada Birch"]);

    const view = await engine.graph.view({ group });
    const [then, now] = await ingestion.extractions(
      [view.at({ knownAt: first.appliedAt }), view].map((view) => ({ view, id })),
    );
    expect(then.model).toBe("scripted");
    expect(then.setAside[0]).toMatchObject({ reason: expect.stringMatching(/quote/i), claim: { quote: "never said" } });
    expect(JSON.stringify(then.output)).toContain("Nowhere");
    expect(now.setAside).toEqual([]);
  });
});
