// An episode that only ends a fact repeats that fact's sentence, attributes, start and names, so it can hold erased text.
import { isDeepStrictEqual } from "node:util";
import { groupBy, present } from "../collections.ts";
import { currentFact } from "../ledger/current-fact.ts";
import type { Draft } from "../ledger/draft.ts";
import { stateEnd } from "../ledger/end-fact.ts";
import { envelopeOf } from "../ledger/episodes.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { type EpisodeRecord, recordOf } from "../ledger/unrecord.ts";
import { statementOf } from "../refold/edit.ts";
import type { ClaimRow, EpisodeRow, EvidenceRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { mentionsIn } from "./bindings.ts";
import { among } from "./history.ts";

export interface CopiedEnd extends EpisodeRecord {
  readonly episode: EpisodeRow;
  /** The claims that told of the fact itself. */
  readonly sources: readonly string[];
}

/** The commits that state ends. An erasure is one, when it states an end again. */
const ENDING_COMMIT = { kind: { in: ["END_FACT", "REVIEW", "ERASE"] } } as const;

/** The ends that repeat something which only these claims said. */
export async function copiedEnds(claims: readonly ClaimRow[], draft: Draft): Promise<CopiedEnd[]> {
  const lenders = new Set(claims.map(({ id }) => id));
  const own = among(claims.map(({ episode }) => episode));
  const cited = await draft.find("evidence", { index: "byEpisode", where: { episode: own } });
  const id = among(cited.filter(({ claim }) => lenders.has(claim)).map(({ fact }) => fact));
  const ended = await draft.find("facts", {
    index: "key",
    where: { id, validTo: { lt: FOREVER }, until: { lt: FOREVER } },
  });
  const citations = await draft.find("evidence", {
    index: "key",
    where: { fact: among(ended.map((fact) => fact.id)) },
    filter: { exists: { table: "commits", index: "key", on: { recordedAt: "recordedFrom" }, where: ENDING_COMMIT } },
  });
  const byEpisode = groupBy(citations, ({ episode }) => episode);
  const episodes = (await draft.find("episodes", { index: "key", where: { id: among(byEpisode.keys()) } })).filter(
    (row) => present(byEpisode.get(row.id)).some(({ recordedFrom }) => recordedFrom === row.recordedAt),
  );
  const ends = new Set(episodes.map((row) => row.id));

  const copyOf = async (episode: EpisodeRow, its: readonly EvidenceRow[]): Promise<CopiedEnd[]> => {
    const [record, evidence] = await Promise.all([
      recordOf(episode.id, draft),
      draft.find("evidence", { index: "key", where: { fact: among(its.map(({ fact }) => fact)) } }),
    ]);
    const sources = among(evidence.filter((row) => !ends.has(row.episode)).map(({ claim }) => claim)).in;
    const others = await draft.find("claims", {
      index: "key",
      where: { id: among(sources.filter((claim) => !lenders.has(claim))) },
    });
    return (await isBorne(record, others, draft)) ? [] : [{ episode, ...record, sources }];
  };
  const foreign = episodes.filter((row) => !own.in.includes(row.id));
  return (await Promise.all(foreign.map((row) => copyOf(row, present(byEpisode.get(row.id)))))).flat();
}

async function isBorne(
  { claims, mentions }: EpisodeRecord,
  others: readonly ClaimRow[],
  draft: Draft,
): Promise<boolean> {
  const named = await draft.find("mentions", { index: "key", where: { id: among(others.flatMap(mentionsIn)) } });
  const said = ({ sentence, attributes, kind, validFrom }: ClaimRow): boolean =>
    (sentence === null || others.some((other) => other.sentence === sentence)) &&
    (kind === "ending" || others.some((other) => other.validFrom === validFrom)) &&
    Object.entries(attributes).every(([name, value]) =>
      others.some((other) => isDeepStrictEqual(other.attributes[name], value)),
    );
  return claims.every(said) && mentions.every(({ name }) => named.some((other) => other.name === name));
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
