import { ErstwhileError } from "../errors.ts";
import { addUsage, NO_USAGE, type Usage } from "./usage.ts";

export type ModelFailure =
  /** The server is down, slow or busy. It passes. */
  | "UNREACHABLE"
  | "RATE_LIMITED"
  /** The key, the address, the model's name or the account is wrong, so every call fails until someone acts. */
  | "MISCONFIGURED"
  /** The rest are about one input. */
  | "REFUSED"
  | "TOO_LONG"
  | "UNREADABLE";

/** A call that gave no answer. Neither it nor any cause holds a key, or text from an episode or a reply. */
export class ModelError extends ErstwhileError {
  readonly failure: ModelFailure;
  /** How long the server asked us to wait, if it said. */
  readonly retryAfterMs: number | null;
  /** What was spent before the failure. */
  readonly usage: Usage;

  constructor(
    failure: ModelFailure,
    message: string,
    { retryAfterMs = null, usage = NO_USAGE }: { readonly retryAfterMs?: number | null; readonly usage?: Usage } = {},
  ) {
    super("UNAVAILABLE", message);
    this.failure = failure;
    this.retryAfterMs = retryAfterMs;
    this.usage = usage;
  }

  /** Whether the same call may work later. */
  get retryable(): boolean {
    return this.failure === "UNREACHABLE" || this.failure === "RATE_LIMITED";
  }

  /** This error, at the end of work that had already spent something. */
  after(spent: Usage): ModelError {
    const { failure, message, retryAfterMs, usage } = this;
    return new ModelError(failure, message, { retryAfterMs, usage: addUsage(spent, usage) });
  }
}
