import type { Tables } from "../table.ts";

export type CommunityRows = Record<never, never>;

export const communityTables = {} as const satisfies Tables<CommunityRows>;
