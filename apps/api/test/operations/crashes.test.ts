import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { freshGroup, onNeo4j, storeFlags } from "../../../../packages/core/test/stores.ts";
import { runCli, scratchFolder, serve } from "../cli-process.ts";
import { staff, works } from "../graphql/client.ts";

const ROUNDS = Number(process.env.ERSTWHILE_KILL_ROUNDS ?? 2);
const [WRITERS, SIZE] = [4, 8];
const ADD = "mutation ($input: AddFactsInput!) { addFacts(input: $input) { recordedAt } }";

function scratchFlags() {
  const folder = scratchFolder();
  const ontology = join(folder, "ontology.json");
  writeFileSync(ontology, JSON.stringify(staff));
  const data = ["--data", join(folder, "data")];
  return { data, flags: [...data, "--ontology", ontology, ...storeFlags] };
}

/** Each batch hires new people, and moves one shared person to its own firm, which ends a fact of another batch. */
function batchOf(group: string, number: number) {
  const firm = { type: "Organization", name: `Firm ${number}`, key: `f${number}` };
  const from = new Date(Date.UTC(2000, 0, 1 + number)).toISOString();
  const hired = Array.from({ length: SIZE }, (_, n) => ({ type: "Person", name: `Hire ${n}`, key: `${number}-${n}` }));
  const people = [...hired, { type: "Person", name: "Mover", key: "mover" }];
  return {
    group,
    key: `${number}`,
    facts: people.map((subject) => ({ ...works("", "", from), subject, object: firm })),
  };
}

/** Returns the keys of the group's batches, having checked that each is there whole. */
async function wholeBatches(server, group: string): Promise<string[]> {
  const { episodes, all, now, entities } = await server.query(
    `query ($group: ID!) {
      episodes(group: $group, first: 500) { totalCount nodes { key } }
      all: facts(group: $group, validity: ALL) { totalCount }
      now: facts(group: $group) { totalCount }
      entities(group: $group) { totalCount }
    }`,
    { group },
  );
  const [batches, mover] = [episodes.totalCount, Math.min(episodes.totalCount, 1)];
  expect([all.totalCount, now.totalCount, entities.totalCount]).toEqual([
    batches * (SIZE + 1),
    batches * SIZE + mover,
    batches * (SIZE + 1) + mover,
  ]);
  return episodes.nodes.map(({ key }) => key);
}

test(
  `${ROUNDS} rounds of kill -9 lose nothing acknowledged, and leave nothing half done`,
  async () => {
    const { flags } = scratchFlags();
    const acknowledged = new Map<string, string[]>();
    let server = await serve(flags);
    let number = 0;
    for (const delay of fc.sample(fc.noBias(fc.nat(250)), { seed: 8, numRuns: ROUNDS })) {
      const groups = [freshGroup(), freshGroup()];
      for (const group of groups) acknowledged.set(group, []);
      let killing: Promise<unknown> | undefined;
      const write = async (group: string) => {
        for (;;) {
          const input = batchOf(group, number++);
          const answer = await server
            .post(JSON.stringify({ query: ADD, variables: { input } }))
            .then((response) => response.json())
            .catch(() => null);
          if (!answer) return input;
          expect(answer.errors).toBeUndefined();
          acknowledged.get(group).push(input.key);
          if (groups.every((each) => acknowledged.get(each).length > 1))
            killing ??= sleep(delay).then(() => server.stop("SIGKILL"));
        }
      };
      const unanswered = await Promise.all(Array.from({ length: WRITERS }, (_, n) => write(groups[n % 2])));
      expect(await killing).toMatchObject({ status: null });

      // The dead server's lock on the folder must not stop this one.
      server = await serve(flags);
      for (const group of groups)
        expect(await wholeBatches(server, group)).toEqual(expect.arrayContaining(acknowledged.get(group)));
      for (const input of unanswered) {
        await server.query(ADD, { input });
        acknowledged.get(input.group).push(input.key);
      }
    }
    for (const [group, keys] of acknowledged) expect((await wholeBatches(server, group)).sort()).toEqual(keys.sort());
    await server.stop();
  },
  60_000 * ROUNDS,
);

test.skipIf(onNeo4j || process.platform === "win32")(
  "a second server and a full disk are refused in plain words, and damage nothing",
  async () => {
    const { data, flags } = scratchFlags();
    const server = await serve(flags, { under: ["sh", "-c", 'ulimit -f 4096 && exec "$@"', "sh"] });
    const second = await runCli(["serve", "--port", "0", ...flags]);
    expect(second).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: Another Erstwhile server .*\n$/),
    });

    const saved: string[] = [];
    let errors: unknown;
    while (!errors) {
      const input = batchOf("g", saved.length);
      ({ errors } = await (await server.post(JSON.stringify({ query: ADD, variables: { input } }))).json());
      if (!errors) saved.push(input.key);
    }
    expect(errors).toMatchObject([
      { message: expect.stringMatching(/disk is full/), extensions: { code: "UNAVAILABLE" } },
    ]);
    expect(await (await fetch(`${server.url}/health`)).json()).toMatchObject({
      status: "degraded",
      store: "disk-failing",
    });
    expect((await wholeBatches(server, "g")).sort()).toEqual(saved.sort());
    expect((await runCli(["export", ...data])).stdout).toContain('"Firm 0"');
    const { status, stderr } = await server.stop();
    expect([status, JSON.parse(stderr.trim().split("\n").at(-1))]).toMatchObject([
      0,
      { level: "warn", err: { code: "UNAVAILABLE" } },
    ]);

    const roomy = await serve(flags);
    await roomy.query(ADD, { input: batchOf("g", saved.length) });
    expect(await wholeBatches(roomy, "g")).toHaveLength(saved.length + 1);
  },
  120_000,
);
