import type { Tables } from "../table.ts";

export type MatchingRows = Record<never, never>;

export const matchingTables = {} as const satisfies Tables<MatchingRows>;
