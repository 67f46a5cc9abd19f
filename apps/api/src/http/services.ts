import type { Engine, Store } from "@erstwhile/core";
import type { GraphQLSchema } from "graphql";
import type { Gate } from "../access/gate.ts";

/** What every route is given. */
export interface Services {
  /** In a route for data it reaches no group: use `request.caller.engine`. */
  readonly engine: Engine;
  readonly store: Store;
  readonly schema: GraphQLSchema;
  readonly gate: Gate;
}
