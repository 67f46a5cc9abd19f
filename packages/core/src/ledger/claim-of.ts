import type { ClaimDates } from "../ingest/dates.ts";
import type { ClaimRow, MentionRow } from "../store/rows.ts";
import type { Draft } from "./draft.ts";

export type Said = Pick<ClaimRow, "id" | "relation" | "attributes"> &
  Partial<Pick<ClaimRow, "sentence" | "quote" | "extracted">>;

/** It counts towards no statement until it is bound to entities. */
export function claimOf(
  said: Said,
  subject: MentionRow,
  object: MentionRow | null,
  dates: ClaimDates,
  { recordedAt }: Draft,
): ClaimRow {
  return {
    id: said.id,
    episode: subject.episode,
    subjectMention: subject.id,
    objectMention: object?.id ?? null,
    relation: said.relation,
    attributes: said.attributes,
    sentence: said.sentence ?? null,
    quote: said.quote ?? null,
    kind: dates.kind,
    validFrom: dates.validFrom,
    validFromPrecision: dates.validFromPrecision,
    validFromInferred: dates.validFromInferred,
    validTo: dates.validTo,
    validToPrecision: dates.validToPrecision,
    extracted: said.extracted ?? false,
    stated: subject.stated,
    recordedAt,
    retractedAt: null,
    statement: null,
  };
}
