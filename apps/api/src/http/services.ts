import type { Engine, Store } from "@erstwhile/core";
import type { GraphQLSchema } from "graphql";

/** What every route is given. */
export interface Services {
  readonly engine: Engine;
  readonly store: Store;
  readonly schema: GraphQLSchema;
}
