import { checkText, LONGEST } from "../ingest/text.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Review } from "../store/rows.ts";

/** Who is deciding, and why. */
export interface Signature {
  readonly by?: string | null;
  readonly note?: string | null;
}

export function reviewOf(verdict: string, { by, note }: Signature, { recordedAt }: Draft): Review {
  return {
    verdict,
    by: by == null ? null : checkText(by, "reviewer's name", LONGEST.name),
    note: note == null ? null : checkText(note, "note", LONGEST.sentence),
    at: recordedAt,
  };
}
