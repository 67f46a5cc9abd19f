import type { Engine, Store } from "@erstwhile/core";
import type { GraphQLSchema } from "graphql";
import type { Gate } from "../access/gate.ts";
import type { Limits } from "../limits/limits.ts";
import type { Metrics } from "../observe/metrics.ts";
import type { Vitals } from "../observe/vitals.ts";

/** What every route is given. */
export interface Services {
  /** In a route for data it reaches no group: use `request.caller.engine`. */
  readonly engine: Engine;
  readonly store: Store;
  readonly schema: GraphQLSchema;
  readonly gate: Gate;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly vitals: Vitals;
  /** Whether to build the analytics schema before the port opens. */
  readonly preloadAnalytics?: boolean;
}
