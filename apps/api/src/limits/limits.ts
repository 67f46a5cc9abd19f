import { ErstwhileError } from "@erstwhile/core";
import { DEFAULT_LIMITS, type LimitName, type Limits } from "./defaults.ts";

export { DEFAULT_LIMITS, type Limits };

/** `rule` says what is allowed, with # for the number. */
export function exceeded(limits: Limits, name: LimitName, rule: string): ErstwhileError {
  const message = `${rule.replace("#", String(limits[name]))} The server's --limit ${name}=N changes this.`;
  return new ErstwhileError("LIMIT_EXCEEDED", message);
}

/** Parsers and validators recurse, so this keeps them within the stack. */
const DEEPEST_NESTING = 128;

export function checkNesting(depth: number): void {
  if (depth <= DEEPEST_NESTING) return;
  throw new ErstwhileError("LIMIT_EXCEEDED", `Brackets and braces can be nested at most ${DEEPEST_NESTING} deep.`);
}
