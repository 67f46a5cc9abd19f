import { isRetryableError, Neo4jError } from "neo4j-driver";
import { ErstwhileError } from "../../errors.ts";

/** Neo4j's own words for these name hosts and quote stored values, so callers get ours. Other errors pass unchanged. */
export function explained(cause: unknown, consequence = ""): unknown {
  if (!(cause instanceof Neo4jError)) return cause;
  if (/too large to index/.test(cause.message)) {
    const message = "A name, key or identifying value is too long for Neo4j's indexes, which hold about 8,000 bytes.";
    return new ErstwhileError("LIMIT_EXCEEDED", message, { cause });
  }
  if (/Memory/.test(cause.code)) {
    const message = "Neo4j has too little memory for this request. Send less at once, or give Neo4j a larger heap.";
    return new ErstwhileError("LIMIT_EXCEEDED", message, { cause });
  }
  if (cause.code.includes("TransactionTimedOut")) {
    return new ErstwhileError("LIMIT_EXCEEDED", "Neo4j ended this request for taking too long. Ask for less.", {
      cause,
    });
  }
  if (cause.code.startsWith("Neo.ClientError.Security.")) {
    const message =
      "Neo4j refused the user name and password, or that user's rights. Check NEO4J_USERNAME and NEO4J_PASSWORD.";
    return new ErstwhileError("UNAVAILABLE", message, { cause });
  }
  if (!isOutage(cause)) return cause;
  return new ErstwhileError("UNAVAILABLE", `Neo4j is not answering. ${consequence}Try again shortly.`, { cause });
}

/** A server that is shutting down ends its transactions with errors that the driver does not count as passing. */
export function isOutage(error: unknown): boolean {
  return (
    error instanceof Neo4jError &&
    (isRetryableError(error) ||
      /\.(Terminated|LockClientStopped|Transaction(Start|Commit)Failed)$/.test(error.code) ||
      /acquisition timed out|Pool is closed/.test(error.message))
  );
}
