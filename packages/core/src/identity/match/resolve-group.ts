// Reconsiders a whole group. Reading and scoring hold no lock, and the outcome is applied in short commits.
import { setImmediate } from "node:timers/promises";
import { entityTypeOf } from "@erstwhile/ontology";
import { append, groupBy } from "../../collections.ts";
import type { View } from "../../graph/view.ts";
import type { Parts } from "../../parts.ts";
import { batchingReader } from "../../store/batching-reader.ts";
import type { Reader } from "../../store/store.ts";
import { FOREVER } from "../../time/moment.ts";
import { bars, type Merge } from "../merge-decision.ts";
import { type Party, partyOf } from "../party.ts";
import { type Profile, survivorOf } from "../profile.ts";
import { type Applied, applyProposals } from "../proposals.ts";
import type { Proposal } from "./proposal.ts";
import { sweep } from "./sweep.ts";

/** The nearest entities to each of some, by embedding. */
export type Similar = (view: View, ids: readonly string[], first: number) => Promise<{ readonly id: string }[][]>;

const PAGE = 500;
const PROPOSALS_PER_COMMIT = 50;
const NEAREST = { each: 5, atOnce: 16 } as const;
/** How long scoring keeps the thread before other requests get a turn. */
const TURN_MS = 10;

export async function resolveGroup(
  group: string,
  parts: Parts,
  similar: Similar,
  signal: AbortSignal,
): Promise<Applied> {
  const pause = pacer(signal);
  const view = await parts.graph.view({ group });
  const parties = await readParties(parts.store.read(group), pause);
  const total = { merged: 0, asked: 0 };
  for (const [name, own] of groupBy(parties, ({ type }) => type)) {
    const type = entityTypeOf(parts.ontology, name);
    if (!type || own.length < 2) continue;
    const near = new Map<string, string[]>();
    for (let from = 0; from < own.length; from += NEAREST.atOnce) {
      const ids = own.slice(from, from + NEAREST.atOnce).map(({ id }) => id);
      const found = await similar(view, ids, NEAREST.each);
      for (const [at, id] of ids.entries()) near.set(id, found[at]?.map((other) => other.id) ?? []);
      await pause();
    }
    const proposals = await sweep({ type, parties: own, near, pause });
    for (let from = 0; from < proposals.length; from += PROPOSALS_PER_COMMIT) {
      const { merged, asked } = await apply(group, proposals.slice(from, from + PROPOSALS_PER_COMMIT), parts);
      total.merged += merged;
      total.asked += asked;
      await pause();
    }
  }
  return total;
}

function apply(group: string, proposals: readonly Proposal[], { ledger }: Parts): Promise<Applied> {
  return ledger.write(group, async (workshop) => {
    const result = await applyProposals(proposals, workshop);
    return { result, commit: result.merged + result.asked > 0 ? { kind: "RESOLVE", about: "" } : undefined };
  });
}

function pacer(signal: AbortSignal): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < TURN_MS) return undefined;
    return setImmediate().then(() => {
      signal.throwIfAborted();
      since = performance.now();
    });
  };
}

async function readParties(reader: Reader, pause: () => Promise<void> | undefined): Promise<Party[]> {
  const apart = await keptApart(reader);
  const parties: Party[] = [];
  for (let more = true; more; await pause()) {
    const last = parties.at(-1);
    const [rows = []] = await reader.find("profiles", [
      { index: "key", where: {}, order: { by: ["id"], after: last && [last.id] }, limit: PAGE },
    ]);
    for (const row of rows) {
      const party = partyOf(row.profile as Profile);
      parties.push({ ...party, keys: [...party.keys, ...(apart.get(party.id) ?? [])] });
    }
    more = rows.length === PAGE;
  }
  return parties;
}

/** Gives the two sides of each "not the same" clashing keys, so that no merge is built on joining them. */
async function keptApart(reader: Reader): Promise<Map<string, string[]>> {
  const batching = batchingReader(reader);
  const judged = await reader.find(
    "decisions",
    (["REJECTED", "UNDONE"] as const).map((status) => ({
      index: "byTime",
      where: { recordedTo: FOREVER, status, kind: "MERGE" },
    })),
  );
  const keys = new Map<string, string[]>();
  await Promise.all(
    (judged.flat().filter(bars) as Merge[]).flatMap(({ id, leftOrigin, rightOrigin }) =>
      [leftOrigin, rightOrigin].map(async (origin) =>
        append(keys, await survivorOf(origin, batching), `${id}:${origin}`),
      ),
    ),
  );
  return keys;
}
