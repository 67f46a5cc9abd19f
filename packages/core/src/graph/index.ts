export type { Condition, Where } from "../store/query.ts";
export { Graph } from "./graph.ts";
export { bounded } from "./page.ts";
export { believed } from "./recorded-time.ts";
export type * from "./requests.ts";
export type * from "./results.ts";
export { sentenceOf } from "./sentence.ts";
export { entityTimes, factTimes, validityOf, valueTimes } from "./valid-time.ts";
export type { Clocks, View } from "./view.ts";
