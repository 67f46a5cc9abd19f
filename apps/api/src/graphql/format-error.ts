import { ErstwhileError } from "@erstwhile/core";
import { GraphQLError, type GraphQLFormattedError } from "graphql";

const MISTAKES_IN_REQUEST: ReadonlySet<unknown> = new Set([
  "BAD_USER_INPUT",
  "BAD_REQUEST",
  "GRAPHQL_PARSE_FAILED",
  "GRAPHQL_VALIDATION_FAILED",
  "OPERATION_RESOLUTION_FAILURE",
]);

/** For Apollo Server. Only a message that was written for the caller reaches the caller. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  if (cause instanceof ErstwhileError) return { ...formatted, extensions: { code: cause.code } };

  // An explicit null in a variable is refused only when its field runs, and then points at the argument's value.
  const badArgument = cause instanceof GraphQLError && cause.nodes?.[0]?.kind === "Variable";
  if (badArgument || MISTAKES_IN_REQUEST.has(formatted.extensions?.code)) {
    return { ...formatted, extensions: { code: "BAD_USER_INPUT" } };
  }
  const message = "Something went wrong on the server. Its log has the details.";
  return { ...formatted, message, extensions: { code: "INTERNAL_SERVER_ERROR" } };
}
