import type { Tables } from "../table.ts";

export type SearchRows = Record<never, never>;

export const searchTables = {} as const satisfies Tables<SearchRows>;
