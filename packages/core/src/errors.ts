export type ErrorCode =
  "BAD_USER_INPUT" | "CONFLICT" | "NOT_FOUND" | "UNAUTHENTICATED" | "FORBIDDEN" | "LIMIT_EXCEEDED" | "UNAVAILABLE";

/** An error whose message is written for the caller: it names the cause and, where there is one, the fix. */
export class ErstwhileError extends Error {
  override readonly name: string = "ErstwhileError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function badInput(message: string): ErstwhileError {
  return new ErstwhileError("BAD_USER_INPUT", message);
}

/** A caller's text as it appears in a message: quoted, escaped and short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
