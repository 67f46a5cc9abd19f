import type { Workshop } from "../ledger/ledger.ts";
import { priorityOf } from "../review/priority.ts";
import { Clusters } from "./clusters.ts";
import type { Proposal as Matched } from "./match/proposal.ts";
import { bars, newMerge } from "./merge-decision.ts";
import { normaliseName } from "./normalise-name.ts";
import type { Origin } from "./origin.ts";
import { keysClash, keysOf, mentionCount, type Profile } from "./profile.ts";
import { regroup } from "./regroup.ts";
import type { Placed } from "./resolve.ts";

type Proposal = Omit<Matched, "rule" | "score"> & {
  readonly rule: Matched["rule"] | "NAME";
  readonly score: number | null;
};

export interface Applied {
  readonly merged: number;
  readonly asked: number;
}

/** The merge that a mention's placing calls for, if any. */
export function proposalsOf({ origin, joins }: Placed): Proposal[] {
  return joins ? [{ left: joins.origin, right: origin, rule: joins.rule, score: null, signals: [], merge: true }] : [];
}

/**
 * Merges or asks about each pair in turn. It passes over a pair that is already one, that a person has kept apart or has
 * yet to answer for, or that has changed so that it cannot be one.
 */
export async function applyProposals(
  proposals: readonly Proposal[],
  workshop: Workshop,
  episode: string | null = null,
): Promise<Applied> {
  const applied = { merged: 0, asked: 0 };
  if (proposals.length === 0) return applied;
  const clusters = await Clusters.load(
    proposals.flatMap(({ left, right }) => [left, right]),
    workshop,
  );
  for (const { left, right, rule, score, signals, merge } of proposals) {
    if (!clusters.origins.has(left) || !clusters.origins.has(right) || clusters.together(left, right)) continue;
    const [a, b] = [clusters.profileOf(left), clusters.profileOf(right)];
    if (a.type !== b.type || keysClash(keysOf(a.origins), keysOf(b.origins))) continue;
    const between = clusters.between(left, right);
    const question = between.find(({ status }) => status === "PENDING");
    if (between.some(bars) || (question && (!merge || question.review !== null))) continue;

    const impact = Math.min(mentionCount(a.origins), mentionCount(b.origins));
    const doubt = Math.max(0.1, 1 - Math.abs(2 * (score ?? 1) - 1));
    const fields = {
      ...({ status: merge ? "APPLIED" : "PENDING", rule, score, signals, episode } as const),
      priority: merge ? null : priorityOf(doubt, impact),
      ...workshop.draft.recorded,
    };
    clusters.set(question ? { ...question, ...fields } : newMerge(anchor(a, b), anchor(b, a), fields, workshop.draft));
    applied[merge ? "merged" : "asked"]++;
  }
  if (applied.merged + applied.asked > 0) await regroup(clusters, workshop);
  return applied;
}

/** The origin that is most like the other entity, which is where that one goes if this one comes apart. */
function anchor({ id, origins }: Profile, other: Profile): string {
  if (origins.length === 1) return id;
  const wanted = new Set(other.origins.flatMap(featuresOf));
  let best = { id, shared: 0 };
  for (const origin of origins.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const shared = new Set(featuresOf(origin).filter((feature) => wanted.has(feature))).size;
    if (shared > best.shared) best = { id: origin.id, shared };
  }
  return best.id;
}

function featuresOf({ spellings, values, handles }: Origin): string[] {
  return [
    ...spellings.flatMap(([name]) => normaliseName(name).split(" ")),
    ...values.flatMap(([attribute, tally]) => tally.map(([value]) => `${attribute}=${value}`)),
    ...handles.map(([handle]) => handle),
  ];
}
