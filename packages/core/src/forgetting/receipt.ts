import type { Draft } from "../ledger/draft.ts";
import { among } from "./history.ts";

export const COUNTED = ["episodes", "entities", "mentions", "claims", "facts", "decisions"] as const;
export type Counted = (typeof COUNTED)[number];

/** How many things of each kind are gone, with all their versions. */
export interface ErasureReceipt extends Readonly<Record<Counted, number>> {
  /** Those that stay for what they say of other entities. */
  readonly redactedEpisodes: number;
}

export interface Erased {
  readonly recordedAt: number;
  readonly receipt: ErasureReceipt;
}

export function emptyReceipt(): Record<keyof ErasureReceipt, number> {
  return { episodes: 0, entities: 0, mentions: 0, claims: 0, facts: 0, decisions: 0, redactedEpisodes: 0 };
}

export async function receiptOf(draft: Draft, redactedEpisodes: number): Promise<ErasureReceipt> {
  await draft.flush();
  const receipt = { ...emptyReceipt(), redactedEpisodes };
  await Promise.all(
    COUNTED.map(async (table) => {
      const id = among([...draft.changes(table)].flatMap(([change, row]) => (change === "remove" ? row.id : [])));
      const left = await draft.find(table, { index: "key", where: { id } });
      receipt[table] = id.in.length - new Set(left.map((row) => row.id)).size;
    }),
  );
  return receipt;
}
