export { buildAnalyticsSchema } from "./build-schema.ts";
export { PlainRequest } from "./plain-request.ts";
export type { AnalyticsContext } from "./resolvers.ts";
