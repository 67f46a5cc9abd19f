// Tells what a write would do to the facts, from a dry run of that same write.
import { isDeepStrictEqual } from "node:util";
import { append, present } from "../collections.ts";
import { compareText } from "../fold/statement.ts";
import { sizeOf } from "../graph/page.ts";
import { sentenceOf } from "../graph/sentence.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { EvidenceRow, FactRow, Recorded } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";

/** In the order in which they are listed. */
const VERBS = {
  CLOSED: "closes",
  EXTENDED: "extends",
  REMOVED: "removes",
  ADDED: "adds",
  REVISED: "revises",
  JOINED: "joins",
  MOVED: "moves",
} as const;
export type PreviewEffect = keyof typeof VERBS;
const EFFECTS = Object.keys(VERBS) as PreviewEffect[];

/** With the names of its ends, since an entity that the write would make cannot be looked up. */
export interface PreviewFact extends FactRow {
  readonly sentence: string;
  readonly subjectName: string;
  readonly objectName: string;
}

export interface PreviewChange<Fact = PreviewFact> {
  readonly effects: readonly PreviewEffect[];
  readonly before: Fact | null;
  readonly after: Fact | null;
}

export interface Preview {
  /** Such as "Moves 14 facts, closes 2." */
  readonly summary: string;
  readonly counts: Readonly<Record<PreviewEffect, number>>;
  readonly totalCount: number;
  /** The first of them. Those that change what is true come before those that only move. */
  readonly changes: readonly PreviewChange[];
}

/** For `ledger.rehearse`. `first` bounds the changes that are listed. */
export function previewOf(
  work: (workshop: Workshop) => Promise<unknown>,
  first?: number | null,
): (workshop: Workshop) => Promise<Preview> {
  const size = sizeOf(first);
  return async (workshop) => {
    const { draft } = workshop;
    await work(workshop);
    await draft.flush();
    const all = changesOf(draft);
    const counts = Object.fromEntries(
      EFFECTS.map((effect) => [effect, all.filter(({ effects }) => effects.includes(effect)).length]),
    ) as Preview["counts"];
    const changes = await Promise.all(
      all.slice(0, size).map(async ({ effects, before, after }) => {
        const [was, is] = await Promise.all([
          before && named(before, draft.recordedAt - 1, draft),
          after && named(after, draft.recordedAt, draft),
        ]);
        return { effects, before: was, after: is };
      }),
    );
    return { summary: summaryOf(counts), counts, totalCount: all.length, changes };
  };
}

function summaryOf(counts: Preview["counts"]): string {
  const [first, ...others] = [...new Set(["MOVED", ...EFFECTS] as const)].filter((effect) => counts[effect] > 0);
  if (!first) return "Changes no facts.";
  const opening = `${VERBS[first]} ${counts[first]} ${counts[first] === 1 ? "fact" : "facts"}`;
  const text = [opening, ...others.map((effect) => `${VERBS[effect]} ${counts[effect]}`)].join(", ");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** The rows that the commit closes, and those that it leaves in their place. */
function difference<Row extends Recorded>(
  changes: Iterable<readonly [string, Row]>,
  keyOf: (row: Row) => string,
  recordedAt: number,
): [closed: Map<string, Row>, added: Map<string, Row>] {
  const [closed, added] = [new Map<string, Row>(), new Map<string, Row>()];
  for (const [change, row] of changes) {
    if (row.recordedTo === recordedAt) closed.set(keyOf(row), row);
    else if (row.recordedFrom !== recordedAt) continue;
    else if (change === "remove") added.delete(keyOf(row));
    else added.set(keyOf(row), row);
  }
  return [closed, added];
}

function changesOf(draft: Draft): PreviewChange<FactRow>[] {
  const { recordedAt } = draft;
  const [closed, added] = difference<FactRow>(draft.changes("facts"), ({ id }) => id, recordedAt);
  const [dropped, gained] = difference<EvidenceRow>(
    draft.changes("evidence"),
    (row) => `${row.fact} ${row.claim}`,
    recordedAt,
  );
  // A fact that moves to another entity gets another id, and is known by the claims that go with it.
  const citing = new Map<string, string[]>();
  for (const { claim, fact } of gained.values()) append(citing, claim, fact);
  const heirs = new Map<string, string[]>();
  for (const { claim, fact } of dropped.values()) for (const heir of citing.get(claim) ?? []) append(heirs, fact, heir);

  const changes: PreviewChange<FactRow>[] = [];
  const unclaimed = new Map([...added].filter(([id]) => !closed.has(id)));
  for (const before of closed.values()) {
    const candidates = heirs.get(before.id) ?? [];
    const heir = added.get(before.id) ?? unclaimed.get(candidates.find((id) => unclaimed.has(id)) ?? "");
    if (heir) {
      unclaimed.delete(heir.id);
      const effects = effectsOf(before, heir);
      if (effects.length > 0) changes.push({ effects, before, after: heir });
    } else changes.push({ effects: [candidates.length > 0 ? "JOINED" : "REMOVED"], before, after: null });
  }
  for (const after of unclaimed.values()) changes.push({ effects: ["ADDED"], before: null, after });

  const rank = ({ effects }: PreviewChange<FactRow>): number => EFFECTS.indexOf(present(effects[0]));
  return changes.sort((a, b) => {
    const [x, y] = [present(a.before ?? a.after), present(b.before ?? b.after)];
    return rank(a) - rank(b) || x.validFrom - y.validFrom || compareText(x.id, y.id);
  });
}

function effectsOf(before: FactRow, after: FactRow): PreviewEffect[] {
  const ends = ({ subject, object }: FactRow): string => [subject, object].sort().join(" ");
  const rest = (fact: FactRow): unknown => [fact.validFrom, fact.attributes, fact.disputed];
  const effects: PreviewEffect[] = [];
  if (after.validTo !== before.validTo) effects.push(after.validTo < before.validTo ? "CLOSED" : "EXTENDED");
  if (!isDeepStrictEqual(rest(before), rest(after))) effects.push("REVISED");
  if (ends(before) !== ends(after)) effects.push("MOVED");
  return effects;
}

async function named(fact: FactRow, knownAt: number, draft: Draft): Promise<PreviewFact> {
  const nameOf = async (id: string): Promise<string> => {
    const where = { id, recordedFrom: { lte: knownAt }, recordedTo: { gt: knownAt }, validTo: FOREVER };
    return present((await draft.find("entities", { index: "key", where, limit: 1 }))[0]).name;
  };
  const [subjectName, objectName] = await Promise.all([nameOf(fact.subject), nameOf(fact.object)]);
  return { ...fact, subjectName, objectName, sentence: fact.sentence ?? sentenceOf(fact, subjectName, objectName) };
}
