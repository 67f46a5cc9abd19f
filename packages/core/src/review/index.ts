export type { DecisionFilter } from "../graph/decisions.ts";
export type { DecisionRef, Signed, Verdict, VerdictInput } from "./inputs.ts";
export type { Preview, PreviewChange, PreviewEffect, PreviewFact } from "./preview.ts";
export type { RuleCount, SourceCount } from "./queue.ts";
export type { Signature } from "./review-of.ts";
export { type Batch, Reviews } from "./reviews.ts";
