export { type EpisodeText, MOST_PREVIOUS } from "./episode.ts";
export { type Extracted, type ExtractionRequest, extract, type Progress } from "./extract.ts";
export { type Interpretation, interpret, type SetAside } from "./interpret.ts";
