import type { Engine } from "@erstwhile/core";
import type { GraphQLSchema } from "graphql";

/** What every route is given. */
export interface Services {
  readonly engine: Engine;
  readonly schema: GraphQLSchema;
}
