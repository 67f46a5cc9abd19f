import type { Source } from "../../graph/source.ts";
import type { View } from "../../graph/view.ts";
import type { SearchKind } from "../../store/tables/search.ts";
import type { Eligible } from "../shelf/postings.ts";
import type { Shelf } from "../shelf/shelf.ts";

/** What one search has to choose from, of one kind in one group. */
export interface Pool {
  readonly kind: SearchKind;
  readonly view: View;
  readonly source: Source;
  readonly shelf: Shelf;
  /** By the clocks alone. */
  readonly eligible: Eligible;
  /** Those that a filter also allows. */
  readonly allowed: Pick<Eligible, "mask" | "count">;
}

export function narrowedTo(pool: Pool, docs: Iterable<number>): Pool {
  const mask = new Uint8Array(pool.allowed.mask.length);
  let count = 0;
  for (const doc of docs) {
    if (!pool.allowed.mask[doc] || mask[doc]) continue;
    mask[doc] = 1;
    count++;
  }
  return { ...pool, allowed: { mask, count } };
}
