// Puts an episode's mentions and claims in the new ontology's terms. The fold catches up in a later step.
import { isDeepStrictEqual } from "node:util";
import { type Ontology, relationTypeOf, storedTypeOf } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import { NAME_ATTRIBUTE } from "../identity/name-attribute.ts";
import { idsUnder } from "../ids.ts";
import type { ToldEntity } from "../ingest/told.ts";
import { withNeighbours } from "../ledger/mentions.ts";
import { recordOf } from "../ledger/unrecord.ts";
import type { ClaimRow, MentionRow } from "../store/rows.ts";
import type { OriginalRow } from "../store/tables/ontologies.ts";
import { FOREVER } from "../time/moment.ts";
import type { Batch } from "./batch.ts";
import { asState, fitting, refit, type Said } from "./refit.ts";
import { heldUnder } from "./standing.ts";

/** A claim that does not fit is withdrawn under this name, as if by a verdict, so that undoing a real one leaves it out. */
export const SET_ASIDE = "ontology";
/** Marks a claim that fits again, until it is back in the fold. */
export const RETURNING = "ontology: returning";

export async function rewriteEpisode(episode: string, batch: Batch): Promise<void> {
  const { draft, plan } = batch;
  const claim = idsUnder(episode);
  const [{ mentions, claims }, originals, asides] = await Promise.all([
    recordOf(episode, draft),
    draft.find("originals", { index: "key", where: { claim } }),
    draft.find("withdrawals", { index: "key", where: { decision: SET_ASIDE, claim } }),
  ]);
  const latest = new Map(mentions.toSorted((a, b) => a.recordedFrom - b.recordedFrom).map((row) => [row.id, row]));
  const originalOf = new Map(originals.map((row) => [row.claim, row]));
  const aside = new Set(asides.map((row) => row.claim));
  const typeOf = (mention: string): string => plan.renaming.type(present(latest.get(mention)).type);
  const rewritten = claims.map((row) => rewriteClaim(row, typeOf, originalOf.get(row.id), aside.has(row.id), batch));

  const neighbours = neighboursOf(latest, rewritten, batch);
  for (const row of mentions) {
    const type = plan.renaming.type(row.type);
    const said = plan.renaming.attributes(type, row.attributes);
    const fit = plan.changesType(type) ? fitting(said, storedTypeOf(plan.after, type).attributes) : {};
    const next = {
      ...row,
      type,
      attributes: { ...said, ...fit },
      neighbours: neighbours.get(row.id) ?? row.neighbours,
    };
    if (!isDeepStrictEqual(next, row)) draft.update("mentions", next);
  }
}

function rewriteClaim(
  row: ClaimRow,
  typeOf: (mention: string) => string,
  original: OriginalRow | undefined,
  wasAside: boolean,
  { draft, plan, held, claims }: Batch,
): ClaimRow {
  const { renaming, before, after } = plan;
  const [subject, object] = [typeOf(row.subjectMention), row.objectMention && typeOf(row.objectMention)];
  const relation = object === null ? renaming.attribute(subject, row.relation) : renaming.relation(row.relation);
  const named = ({ attributes, dates }: Said): Said => ({
    attributes: object === null ? attributes : renaming.attributes(relation, attributes),
    dates,
  });
  const { kind, validFrom, validFromPrecision, validFromInferred, validTo, validToPrecision } = row;
  const dates = { kind, validFrom, validFromPrecision, validFromInferred, validTo, validToPrecision };
  const current = named({ attributes: row.attributes, dates });
  // What a claim with no original is taken to have said. It needs one only where this would be wrong.
  const readBack = (claim: Said, ontology: Ontology, name: string): Said =>
    object !== null && relationTypeOf(ontology, name)?.event ? { ...claim, dates: asState(claim.dates) } : claim;
  const said = original ? named(original) : readBack(current, before, row.relation);

  const standing = row.retractedAt === null;
  const fit = standing && row.relation !== NAME_ATTRIBUTE ? refit(said, { relation, subject, object }, after) : current;
  const counted = fit ?? current;
  const next = { ...row, relation, attributes: counted.attributes, ...counted.dates };
  if (!isDeepStrictEqual(next, row)) draft.update("claims", next);
  const altered = !isDeepStrictEqual(readBack(counted, after, relation), said);
  if (altered) draft[original ? "update" : "insert"]("originals", { claim: row.id, ...said });
  else if (original) draft.remove("originals", original);
  if (!standing) return next;

  if (!fit && !wasAside) {
    draft.insert("withdrawals", { decision: SET_ASIDE, claim: row.id });
    claims.setAside++;
  } else if (fit && wasAside) {
    draft.remove("withdrawals", { decision: SET_ASIDE, claim: row.id });
    draft.insert("withdrawals", { decision: RETURNING, claim: row.id });
    claims.restored++;
  } else if (!isDeepStrictEqual(counted, current)) claims.altered++;

  if (!fit || !isDeepStrictEqual(fit.attributes, said.attributes)) {
    if (object !== null) held.add(heldUnder("relation", relation));
    for (const type of object === null ? [subject] : [subject, object])
      if (object === null || !after.entities.has(type)) held.add(heldUnder("entity", type));
  }
  return next;
}

/** A neighbour's digest holds the relation's name, and its direction. */
function neighboursOf(
  mentions: ReadonlyMap<string, MentionRow>,
  claims: readonly ClaimRow[],
  { plan, rivalry }: Batch,
): Map<string, readonly string[]> {
  const current = [...mentions.values()].filter(({ recordedTo }) => recordedTo === FOREVER);
  const told = new Map(current.map((row): [string, ToldEntity] => [row.id, { ...row, attributesFrom: null }]));
  const facts = claims.flatMap((row) => {
    const [subject, object] = [told.get(row.subjectMention), told.get(row.objectMention ?? "")];
    return subject && object ? { ...row, subject, object, dates: null } : [];
  });
  if (!facts.some(({ relation }) => plan.changesRelation(relation))) return new Map();
  const distinct = [...told.values()];
  const positions = new Map(distinct.map((entity, position) => [entity, position]));
  const described = withNeighbours({ entities: [], facts }, { distinct, positions }, rivalry);
  return new Map(current.map(({ id }, position) => [id, present(described[position]).neighbours]));
}
