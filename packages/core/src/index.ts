export { badInput, type ErrorCode, ErstwhileError, quoted } from "./errors.ts";
export { normaliseName } from "./identity/normalise-name.ts";
export type * from "./ingest/inputs.ts";
export type * from "./store/rows.ts";
export type * from "./store/store.ts";
export { BEGINNING, FOREVER, formatMoment, type Moment, type Precision, parseMoment } from "./time/moment.ts";
