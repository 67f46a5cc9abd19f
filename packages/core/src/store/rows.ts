// What the ledger and the graph are made of.
export type { Recorded } from "./table.ts";
export type * from "./tables/commits.ts";
export type * from "./tables/communities.ts";
export type * from "./tables/decisions.ts";
export type * from "./tables/episodes.ts";
export type * from "./tables/facts.ts";
export type * from "./tables/identity.ts";
export type * from "./tables/matching.ts";
export type * from "./tables/search.ts";
