import { badInput, bounded, quoted } from "@erstwhile/core";

export const DEFAULT_PAGE = 50;
export const MAX_PAGE = 500;
const MAX_INT = 2 ** 31 - 1;

export interface PagingArgs {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly limit?: number | null;
  readonly offset?: number | null;
}

/** What the library's Cypher returns for a connection. Only what was selected is there. */
export interface Found {
  readonly edges?: readonly object[];
  readonly totalCount?: number;
}

/** The library's own form of cursor, since it reads them too. */
const cursorAt = (offset: number): string => btoa(`arrayconnection:${offset}`);

export function pageOf({ first, after, limit, offset }: PagingArgs): { start: number; size: number } {
  const size = bounded(limit == null ? "first" : "limit", limit ?? first ?? DEFAULT_PAGE, 0, MAX_PAGE);
  if (after == null) return { size, start: bounded("offset", offset ?? 0, 0, MAX_INT) };
  const last = /^arrayconnection:(\d{1,9})$/.exec(Buffer.from(after, "base64").toString())?.[1];
  if (last === undefined) throw badInput(`${quoted(after)} is not a cursor of the analytics schema.`);
  return { size, start: Number(last) + 1 };
}

export function connectionOf(found: Found, args: PagingArgs): object {
  const { start, size } = pageOf(args);
  const edges = (found.edges ?? []).slice(0, size).map((edge, index) => ({ ...edge, cursor: cursorAt(start + index) }));
  const pageInfo = {
    startCursor: edges[0]?.cursor,
    endCursor: edges.at(-1)?.cursor,
    hasPreviousPage: start > 0,
    hasNextPage: start + size < Number(found.totalCount),
  };
  return { ...found, edges, pageInfo };
}
