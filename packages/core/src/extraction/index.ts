export { type EpisodeText, MOST_PREVIOUS } from "./episode.ts";
export { type Extracted, type ExtractionRequest, extract } from "./extract.ts";
export { type Interpretation, interpret, type SetAside } from "./interpret.ts";
export type { Progress } from "./read-text.ts";
