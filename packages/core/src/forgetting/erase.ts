import { entityTypeOf } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import { Clusters } from "../identity/clusters.ts";
import { handlesOf } from "../identity/handles.ts";
import { counting } from "../identity/origin.ts";
import { regroup } from "../identity/regroup.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { EpisodeRecord } from "../ledger/unrecord.ts";
import { bindStored } from "../refold/bound-claim.ts";
import { refold } from "../refold/refold.ts";
import type { ClaimRow, EpisodeRow, MentionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { bindingsOf } from "./bindings.ts";
import { copiedEnds, restate } from "./copied-ends.ts";
import { among } from "./history.ts";
import { scrubInvalidations } from "./invalidations.ts";
import { scrubMerges } from "./merges.ts";
import { rewriteEntities } from "./past-entities.ts";
import { rewriteFacts } from "./past-facts.ts";

export type Amendment<Row> = readonly [before: Row, after: Row];

/** What is to go, with every version of each mention, and what is to stay but say less. */
export interface Erasure extends EpisodeRecord {
  readonly episodes: readonly EpisodeRow[];
  readonly amended?: {
    readonly claims: readonly Amendment<ClaimRow>[];
    readonly mentions: readonly Amendment<MentionRow>[];
  };
}

const NOTHING = { claims: [], mentions: [] } as const;

/**
 * Takes things out of the present as a retraction would, and then out of the past. Rows that are made from these, such
 * as summaries and vectors, are for the ledger's followers, which see every change in the draft.
 */
export async function erase(asked: Erasure, workshop: Workshop): Promise<void> {
  const { draft, rivalry } = workshop;
  const { amended = NOTHING } = asked;
  const earlier = amended.claims.map(([before]) => before);
  const [own, reworded] = await Promise.all([
    bindingsOf(asked.claims, draft, rivalry),
    bindingsOf(amended.claims.flat(), draft, rivalry),
  ]);
  const asking = new Set([...asked.claims, ...earlier].map(({ episode }) => episode));
  const copies = (await copiedEnds([...own, ...reworded], workshop)).filter(({ episode }) => !asking.has(episode.id));
  const erasure = {
    episodes: [...asked.episodes, ...copies.map(({ episode }) => episode)],
    mentions: [...asked.mentions, ...copies.flatMap(({ mentions }) => mentions)],
    claims: [...asked.claims, ...copies.flatMap(({ claims }) => claims)],
    amended,
  };
  const { mentions, claims } = erasure;
  const bindings = [...own, ...(await bindingsOf(claims.slice(asked.claims.length), draft, rivalry))];
  await takeOutClaims(erasure, workshop);
  await takeOutMentions(erasure, workshop);
  await scrubInvalidations(bindings, workshop);

  const gone = new Set(claims.map(({ id }) => id));
  const episode = among([...claims, ...earlier].map((claim) => claim.episode));
  const changed = new Set(earlier.map(({ id }) => id));
  const evidence = await draft.find("evidence", { index: "byEpisode", where: { episode } });
  const cited = evidence.filter(({ claim }) => gone.has(claim) || changed.has(claim));
  for (const row of cited) if (gone.has(row.claim)) draft.remove("evidence", row);
  await draft.flush();
  await rewriteFacts([...bindings, ...reworded], cited, workshop);
  await rewriteEntities(mentions, draft);
  const lost = [...mentions, ...amended.mentions.map(([before]) => before)];
  await scrubMerges(lost, new Set(lost.map((mention) => mention.episode)), draft);
  for (const copy of copies) await restate(copy, workshop);
}

async function takeOutClaims({ episodes, claims, amended }: Required<Erasure>, workshop: Workshop): Promise<void> {
  const { draft, rivalry } = workshop;
  const standing = (rows: readonly ClaimRow[]): ClaimRow[] => rows.filter(({ statement }) => statement !== null);
  const later = amended.claims.map(([, after]) => after);
  const added = await bindStored(standing(later), draft, rivalry);
  await refold({ removed: standing([...claims, ...later]), added }, workshop);
  for (const { row } of added) draft.update("claims", row);
  for (const row of later) if (row.statement === null) draft.update("claims", row);
  for (const row of claims) draft.remove("claims", row);
  for (const row of episodes) draft.remove("episodes", row);
  const claim = among(claims.map(({ id }) => id));
  for (const row of await draft.find("withdrawals", { index: "byClaim", where: { claim } }))
    draft.remove("withdrawals", row);
  for (const row of await draft.find("graphitiClaims", { index: "byClaim", where: { claim } }))
    draft.remove("graphitiClaims", row);
  for (const row of await draft.find("originals", { index: "key", where: { claim } })) draft.remove("originals", row);
}

async function takeOutMentions({ mentions, amended }: Required<Erasure>, workshop: Workshop): Promise<void> {
  const { draft, ontology } = workshop;
  for (const row of mentions) draft.remove("mentions", row);
  for (const [, after] of amended.mentions) draft.update("mentions", after);
  await draft.flush();

  const current = mentions.filter(({ recordedTo }) => recordedTo === FOREVER);
  const changed = amended.mentions.filter(([{ recordedTo }]) => recordedTo === FOREVER);
  const leaving = [...current, ...changed.map(([before]) => before)];
  const clusters = await Clusters.load(
    leaving.map(({ entity }) => entity),
    workshop,
  );
  for (const [, mention] of changed) {
    const handles = handlesOf(mention, present(entityTypeOf(ontology, mention.type)));
    clusters.origins.set(mention.origin, counting(present(clusters.origins.get(mention.origin)), mention, handles, 1));
  }
  for (const mention of leaving) clusters.forget(mention);
  await regroup(clusters, workshop);
  await draft.flush();
}
