export { Graph } from "./graph.ts";
export type * from "./requests.ts";
export type * from "./results.ts";
export { sentenceOf } from "./sentence.ts";
export { validityOf } from "./valid-time.ts";
export type { Clocks, View } from "./view.ts";
