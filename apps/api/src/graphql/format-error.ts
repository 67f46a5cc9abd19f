import { ErstwhileError } from "@erstwhile/core";
import type { FastifyBaseLogger } from "fastify";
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

/** The reason with which work is stopped when nobody is waiting for it. */
export const CALLER_LEFT: ErstwhileError = new ErstwhileError("UNAVAILABLE", "The caller left before the answer.");

/** One failure of a batch reaches each of its fields. */
const logged = new WeakSet<object>();

/** Logs what is the server's fault or the operator's to mend, and not a caller's mistakes. */
export function logFailure(log: FastifyBaseLogger, code: unknown, error: unknown): void {
  if (error === CALLER_LEFT || (code !== "INTERNAL_SERVER_ERROR" && code !== "UNAVAILABLE")) return;
  if (error instanceof Object) {
    if (logged.has(error)) return;
    logged.add(error);
  }
  log[code === "UNAVAILABLE" ? "warn" : "error"]({ err: error }, "a request failed");
}

/** For an error that arose before any field ran, and so is about the request. */
export function formatRefusal(error: GraphQLError): GraphQLFormattedError {
  return formatError({ ...error.toJSON(), extensions: { code: "BAD_USER_INPUT" } }, error);
}

/** What is sent in place of an answer that grew too large. */
export function refusalOfAnswer({ code, message }: ErstwhileError, operation?: string): GraphQLFormattedError {
  const writes = operation === "mutation" ? " The request's writes up to that point were saved." : "";
  return { message: message + writes, extensions: { code } };
}
