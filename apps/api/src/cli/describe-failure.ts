import { inspect } from "node:util";

/** Errors whose messages are written for users. They go by name, since importing their classes loads the engine. */
const MISTAKES: ReadonlySet<string> = new Set(["ErstwhileError", "OntologyError"]);

/** A mistake is told in its own words. Anything else is a fault in Erstwhile, whose report needs the stack. */
export function describeFailure(error: unknown): string {
  return error instanceof Error && MISTAKES.has(error.name) ? error.message : inspect(error);
}
