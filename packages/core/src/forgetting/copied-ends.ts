// An episode that only ends a fact repeats that fact's sentence, attributes, start and names, so it can hold erased text.
import { groupBy, present } from "../collections.ts";
import { digest } from "../ids.ts";
import { currentFact } from "../ledger/current-fact.ts";
import { stateEnd } from "../ledger/end-fact.ts";
import { envelopeOf } from "../ledger/episodes.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { type EpisodeRecord, recordOf } from "../ledger/unrecord.ts";
import { statementOf } from "../refold/edit.ts";
import type { Bench } from "../refold/load.ts";
import type { EpisodeRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { type Binding, mentionsIn } from "./bindings.ts";
import { among, earliest } from "./history.ts";
import { versionsIn } from "./slot-history.ts";

export interface CopiedEnd extends EpisodeRecord {
  readonly episode: EpisodeRow;
  /** The claims that told of the fact itself. */
  readonly sources: readonly string[];
}

/** The commits that state ends. An erasure is one, when it states an end again. */
const ENDING_COMMIT = {
  table: "commits",
  index: "key",
  where: { kind: { in: ["END_FACT", "REVIEW", "ERASE"] } },
} as const;

/** The ends that repeat something which only these claims said. */
export async function copiedEnds(bindings: readonly Binding[], bench: Bench): Promise<CopiedEnd[]> {
  const stateful = bindings.filter(
    ({ statement }) => statement.object !== null && !bench.rivalry.ruleOf(statement.relation).event,
  );
  const erased = new Set(bindings.map(({ row }) => row.id));
  const byTriple = groupBy(stateful, ({ statement }) => statement.triple);
  const copies = await Promise.all([...byTriple].map(([triple, lenders]) => copiesIn(triple, lenders, erased, bench)));
  return [...new Map(copies.flat().map((copy) => [copy.episode.id, copy])).values()];
}

async function copiesIn(
  triple: string,
  lenders: readonly Binding[],
  erased: ReadonlySet<string>,
  bench: Bench,
): Promise<CopiedEnd[]> {
  const { draft } = bench;
  const since = earliest(lenders.map(({ row }) => row.recordedAt));
  const [facts, statements] = await Promise.all([
    versionsIn(triple, present(lenders[0]).row.relation, [], since, bench),
    draft.find("statements", { index: "byEndStated", where: { triple } }),
  ]);
  // An end is cited by a fact that has ended or, if a later one hides it, is still a statement.
  const found = await Promise.all([
    draft.find("evidence", {
      index: "key",
      where: { fact: among(facts.filter(({ validTo }) => validTo < FOREVER).map(({ id }) => id)) },
      filter: { exists: { ...ENDING_COMMIT, on: { recordedAt: "recordedFrom" } } },
    }),
    draft.find("claims", {
      index: "byStatement",
      where: { statement: among(statements.map(({ id }) => id)) },
      filter: { exists: { ...ENDING_COMMIT, on: { recordedAt: "recordedAt" } } },
    }),
  ]);
  const ends = await draft.find("episodes", {
    index: "key",
    where: { id: among(found.flat().map(({ episode }) => episode)), recordedAt: { gt: since } },
    filter: { exists: { ...ENDING_COMMIT, on: { recordedAt: "recordedAt" } } },
  });
  if (ends.length === 0) return [];

  const evidence = await draft.find("evidence", { index: "key", where: { fact: among(facts.map(({ id }) => id)) } });
  const telling = evidence.filter(({ episode }) => !ends.some(({ id }) => id === episode));
  const id = among(telling.map(({ claim }) => claim).filter((claim) => !erased.has(claim)));
  const others = await draft.find("claims", { index: "key", where: { id } });
  const mentions = await draft.find("mentions", { index: "key", where: { id: among(others.flatMap(mentionsIn)) } });
  const lent = new Set(lenders.flatMap(({ row, ends }) => detailsOf({ claims: [row], mentions: ends })));
  for (const detail of detailsOf({ claims: others, mentions })) lent.delete(detail);

  const copies = await Promise.all(
    ends.map(async (episode): Promise<CopiedEnd> => {
      const its = new Set(evidence.filter((row) => row.episode === episode.id).map(({ fact }) => fact));
      const sources = telling.filter(({ fact }) => its.has(fact)).map(({ claim }) => claim);
      return { episode, ...(await recordOf(episode.id, draft)), sources };
    }),
  );
  return copies.filter((copy) => detailsOf(copy).some((detail) => lent.has(detail)));
}

function detailsOf({ claims, mentions }: EpisodeRecord): string[] {
  const said = claims.flatMap(({ sentence, attributes, kind, validFrom }) => [
    ...(sentence === null ? [] : [sentence]),
    ...(kind === "ending" ? [] : [validFrom]),
    ...Object.entries(attributes),
  ]);
  return [...said, ...mentions.map(({ name }) => name)].map((detail) => digest([detail]));
}

/** States an erased end again, of what is left of its fact, since the date itself was not the erased text's. */
export async function restate({ episode, claims, sources }: CopiedEnd, workshop: Workshop): Promise<void> {
  const { draft } = workshop;
  const { validTo, validToPrecision, retractedAt } = present(claims[0]);
  if (retractedAt !== null) return;
  const rows = await draft.find("claims", { index: "key", where: { id: among(sources), validFrom: { lt: validTo } } });
  const claim = rows.find(({ statement, kind }) => statement !== null && kind !== "ending");
  const stored = claim && (await statementOf(claim, draft));
  const link = stored?.links.findLast(([, since]) => since < validTo);
  if (!claim || !stored || !link) return;

  const { key, fingerprint, referenceTime: at, referencePrecision: precision, referenceOffset: offset } = episode;
  const envelope = { ...envelopeOf({}, null), key, fingerprint, referenceTime: { at, precision, offset } };
  const end = { at: validTo, precision: validToPrecision ?? "INSTANT", offset: 0 };
  const [held, verdicts] = await Promise.all([
    currentFact(link[0], draft),
    draft.find("verdicts", { index: "byLoserTriple", where: { loserTriple: stored.row.triple, episode: episode.id } }),
  ]);
  const { id } = await stateEnd({ held, claim, end }, envelope, workshop);
  await draft.flush();
  for (const verdict of verdicts) draft.update("verdicts", { ...verdict, episode: id });
  await draft.flush();
}
