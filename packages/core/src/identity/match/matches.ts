import type { Workshop } from "../../ledger/ledger.ts";
import type { Party } from "../party.ts";
import type { Proposal } from "./proposal.ts";

export interface PartyChange {
  readonly before: Party | null;
  readonly after: Party | null;
}

/** Keeps the index of candidates in step with the parties. */
export async function fileParties(_changes: readonly PartyChange[], _workshop: Workshop): Promise<void> {}

/** What to do about entities that are new or changed, once they are filed and flushed. */
export async function findMatches(_parties: readonly Party[], _workshop: Workshop): Promise<Proposal[]> {
  return [];
}
