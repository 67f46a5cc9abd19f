import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "graphql-sse";
import { expect, onTestFinished, test } from "vitest";
import { definition, hires, never, reading, until } from "../../../packages/core/test/queue/office.ts";
import { startScriptedModel } from "../../../packages/core/test/scripted-model.ts";
import { freshGroup, onNeo4j, storeFlags } from "../../../packages/core/test/stores.ts";
import { scratchFolder, serve } from "./cli-process.ts";

const [TOTAL, KILLED_AT, BAD] = onNeo4j ? [20, 8, 11] : [100, 40, 57];

test("episodes survive kill -9 in mid-queue; the one that always fails is FAILED, and subscribers see it retried", async () => {
  const refusing = (call) => (call.text.startsWith(`P${BAD} `) ? { status: 500 } : reading(call));
  const model = await startScriptedModel((call) => (call.number > KILLED_AT ? never() : refusing(call)));
  onTestFinished(() => model.close());
  const [cwd, group] = [scratchFolder(), freshGroup()];
  writeFileSync(join(cwd, "ontology.json"), JSON.stringify(definition));
  const flags = [...storeFlags, "--ontology", "ontology.json", "--extract-group", group, "--attempts", "2"];
  const options = { cwd, env: { OPENAI_BASE_URL: model.baseUrl, ERSTWHILE_MODEL: "scripted" } };
  const G = `group: "${group}"`;

  const doomed = await serve([...flags, "--lease-ms", "1000", "--concurrency", "4"], options);
  const episodes = hires(TOTAL).map((content, n) => ({ content, thread: "hires", metadata: { n } }));
  const { addEpisodes } = await doomed.query(
    "mutation($input: AddEpisodesInput!) { addEpisodes(input: $input) { id status } }",
    { input: { group, episodes } },
  );
  await until(() => expect(model.calls.length).toBeGreaterThan(KILLED_AT));
  await doomed.stop("SIGKILL");

  model.script = refusing;
  const { query, post, url, stop } = await serve(flags, options);
  await until(async () => expect((await query(`{ status(${G}) { pendingEpisodes } }`)).status.pendingEpisodes).toBe(0));
  const state = await query(`{
    status(${G}) { failedEpisodes usage { calls } }
    facts(${G}, first: 500) { totalCount nodes { evidence { totalCount } } }
    failed: episodes(${G}, where: { status: [FAILED] }) { nodes { id metadata error } }
    last: episodes(${G}, where: { metadata: [{ property: "n", gt: ${TOTAL - 2} }] }) {
      nodes { usage { inputTokens } extraction { model setAside { reason } } thread { name episodes(first: 1) { nodes { content } } } }
    }
    threads(${G}) { nodes { name unsummarizedEpisodes } }
  }`);
  const { id } = addEpisodes[BAD];
  expect(state).toEqual({
    status: { failedEpisodes: 1, usage: { calls: TOTAL - 1 } },
    facts: { totalCount: TOTAL - 1, nodes: Array(TOTAL - 1).fill({ evidence: { totalCount: 1 } }) },
    failed: { nodes: [{ id, metadata: { n: BAD }, error: expect.stringContaining("500") }] },
    last: {
      nodes: [
        {
          usage: { inputTokens: 100 },
          extraction: { model: "scripted", setAside: [] },
          thread: { name: "hires", episodes: { nodes: [{ content: "P0 works at F0." }] } },
        },
      ],
    },
    threads: { nodes: [{ name: "hires", unsummarizedEpisodes: TOTAL }] },
  });

  const client = createClient({ url: `${url}/graphql`, retryAttempts: 0 });
  onTestFinished(() => client.dispose());
  const all = async (query) => {
    const events = [];
    for await (const event of client.iterate({ query })) events.push(event);
    return events;
  };
  const { groups } = await query("{ groups { id recordedAt } }");
  const after = groups.find((each) => each.id === group).recordedAt;
  model.script = reading;
  await query(`mutation { retryEpisode(${G}, id: "${id}") { status } }`);
  const statuses = await all(`subscription { episodeStatus(${G}, id: "${id}") { status } }`);
  expect(statuses.at(-1).data).toEqual({ episodeStatus: { status: "DONE" } });
  expect(await query(`{ awaitEpisode(${G}, id: "${id}") { status } }`)).toEqual({ awaitEpisode: { status: "DONE" } });

  const feed = client.iterate({
    query: `subscription { changes(${G}, after: "${after}") { kind episodes { id status } } }`,
  });
  expect((await feed.next()).value.data.changes).toEqual({ kind: "REQUEUE", episodes: [{ id, status: "QUEUED" }] });
  expect((await feed.next()).value.data.changes).toEqual({ kind: "EXTRACTION", episodes: [{ id, status: "DONE" }] });

  const code = async (query) => (await all(query))[0].errors[0].extensions.code;
  expect(await code(`subscription { episodeStatus(${G}, id: "none") { status } }`)).toBe("NOT_FOUND");
  expect(await code("subscription { nothing }")).toBe("BAD_USER_INPUT");
  expect(await code("{ groups { id } }")).toBe("BAD_USER_INPUT");
  const plain = await (await post(JSON.stringify({ query: "subscription { changes { kind } }" }))).json();
  expect(plain.errors[0].message).toContain("text/event-stream");

  const cut = expect(feed.next()).rejects.toThrow();
  const [{ status, stderr }] = await Promise.all([stop(), cut]);
  expect(status).toBe(0);
  expect(stderr).not.toContain('"level":50');
}, 180_000);
