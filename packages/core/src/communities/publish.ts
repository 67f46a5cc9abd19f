// A build's members are stored a slice at a time, where no read looks. One small commit then puts it in effect.
import { setImmediate } from "node:timers/promises";
import type { Source } from "../graph/source.ts";
import type { View } from "../graph/view.ts";
import { idSequence } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Usage } from "../models/usage.ts";
import { spend } from "../queue/usage.ts";
import type { BuildRow, CommunityRow, MemberRow, Recorded } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";
import { join } from "./join.ts";
import { SLICE } from "./network.ts";
import { buildAt } from "./read.ts";

type NewCommunity = Omit<CommunityRow, keyof Recorded | "build" | "validFrom" | "validTo">;

/** A younger build that is unpublished may be another process's, and still running. */
const ABANDONED_AFTER_MS = 86_400_000;

export async function stage(
  ledger: Ledger,
  group: string,
  build: BuildRow,
  members: readonly MemberRow[],
  signal: AbortSignal,
): Promise<void> {
  for (let done = 0; done === 0 || done < members.length; done += SLICE) {
    await setImmediate(undefined, { signal });
    await ledger.write(group, async ({ draft }) => {
      if (done === 0) draft.insert("builds", build);
      for (const member of members.slice(done, done + SLICE)) draft.insert("members", member);
      return { result: undefined };
    });
  }
}

/** Null when something has been erased since `view`, which the build may then hold. */
export function publish(
  ledger: Ledger,
  view: View,
  staged: BuildRow,
  communities: readonly NewCommunity[],
  usage: Usage,
): Promise<BuildRow | null> {
  return ledger.write<BuildRow | null>(view.group, async ({ draft }) => {
    if (await erasedSince(view, draft)) return { result: null };
    const build = { ...staged, recordedAt: draft.recordedAt };
    const validTo = await makeRoom(build.asOf, draft);
    draft.update("builds", build);
    await spend("communitySummary", usage, draft);
    for (const community of communities) {
      draft.insert("communities", { ...community, build: build.id, validFrom: build.asOf, validTo, ...draft.recorded });
    }
    const meanwhile = { recordedFrom: { gt: view.knownAt }, recordedTo: FOREVER };
    // As in any commit, newcomers join only the build that is in effect now.
    if (build.asOf <= draft.recordedAt && validTo > draft.recordedAt) {
      await join(await draft.find("facts", { index: "byRecorded", where: meanwhile }), build, draft);
    }
    return { result: build, commit: { kind: "COMMUNITIES", about: build.id } };
  });
}

async function erasedSince({ knownAt }: View, draft: Draft): Promise<boolean> {
  const commits = await draft.find("commits", { index: "key", where: { recordedAt: { gte: knownAt } } });
  const groupWasErased = knownAt !== BEGINNING && !commits.some(({ recordedAt }) => recordedAt === knownAt);
  return groupWasErased || commits.some(({ kind, recordedAt }) => kind === "ERASE" && recordedAt > knownAt);
}

/** Ends the build that is in effect at `asOf`, and returns when the next one takes over. */
async function makeRoom(asOf: number, draft: Draft): Promise<number> {
  const later = { asOf: { gt: asOf }, recordedAt: { lt: FOREVER } };
  const [earlier, [next]] = await Promise.all([
    buildAt(draft, { asOf, knownAt: draft.recordedAt }),
    draft.find("builds", { index: "byTime", where: later, order: { by: ["asOf"] }, limit: 1 }),
  ]);
  if (earlier) {
    const where = { build: earlier.id, recordedTo: FOREVER };
    for (const row of await draft.find("communities", { index: "byBuild", where })) {
      draft.close("communities", row);
      if (row.validFrom < asOf) draft.insert("communities", { ...row, validTo: asOf, ...draft.recorded });
    }
  }
  return next?.asOf ?? FOREVER;
}

export async function discard(ledger: Ledger, group: string, build: BuildRow, signal: AbortSignal): Promise<void> {
  for (let more = true; more; ) {
    await setImmediate(undefined, { signal });
    more = await ledger.write(group, async ({ draft }) => {
      const members = await draft.find("members", { index: "byCommunity", where: { build: build.id }, limit: SLICE });
      for (const member of members) draft.remove("members", member);
      if (members.length < SLICE) draft.remove("builds", build);
      return { result: members.length === SLICE };
    });
  }
}

/** Clears away what a crash left. Ids sort by time. */
export async function discardAbandoned(
  ledger: Ledger,
  source: Source,
  group: string,
  now: number,
  signal: AbortSignal,
): Promise<void> {
  const where = { id: { lt: idSequence(now - ABANDONED_AFTER_MS)() }, recordedAt: FOREVER };
  for (const build of await source.find("builds", { index: "key", where })) await discard(ledger, group, build, signal);
}
