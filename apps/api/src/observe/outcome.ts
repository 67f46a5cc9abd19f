import type { GraphQLFormattedError } from "graphql";

/** What the log, the metrics and a trace are told of a GraphQL request. It holds no argument or value. */
export interface Outcome {
  readonly operation?: string;
  readonly operationName?: string;
  readonly codes: readonly string[];
}

declare module "fastify" {
  interface FastifyRequest {
    outcome: Outcome | undefined;
  }
}

export function codesOf(errors: readonly GraphQLFormattedError[] = []): string[] {
  return [...new Set(errors.map(({ extensions }) => String(extensions?.code)))];
}
