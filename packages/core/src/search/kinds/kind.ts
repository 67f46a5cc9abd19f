import type { Source } from "../../graph/source.ts";
import type { View } from "../../graph/view.ts";
import type { Condition } from "../../store/query.ts";
import type { SearchKind } from "../../store/tables/search.ts";
import type { SearchRequest } from "../requests.ts";
import type { Document } from "../shelf/document.ts";

/** How the rows of one kind become documents. */
export interface Indexed {
  readonly name: SearchKind;
  /** Every document of the group, a part at a time. */
  all(source: Source): AsyncIterable<Document[]>;
  of(source: Source, ids: readonly string[]): Promise<Document[]>;
}

/** And how they are read for a search. */
export interface Kind<Row> extends Indexed {
  /** Tests of a document's valid time, which has the columns of a fact's. */
  times(view: View, request: SearchRequest): Condition<"facts">;
  /** The ids of all that pass the request's filter, if it has one and they are few. */
  few(source: Source, view: View, request: SearchRequest): Promise<string[] | undefined>;
  /** Those of `ids` that exist at the view and pass the request's filter. */
  read(source: Source, view: View, ids: readonly string[], request: SearchRequest): Promise<Row[]>;
  /** What a hit says, in plain words. */
  text(source: Source, view: View, row: Row, part: number): Promise<string>;
}

/** A filter with more matches than this is checked on the best candidates instead. */
export const FEW = 500;

export function idsIfWhole(page: { nodes: readonly { id: string }[]; hasNextPage: boolean }): string[] | undefined {
  return page.hasNextPage ? undefined : page.nodes.map(({ id }) => id);
}
