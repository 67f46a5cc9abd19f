import { setImmediate as nextTurn } from "node:timers/promises";
import { ErstwhileError } from "@erstwhile/core";
import { DEFAULT_LIMITS, exceeded, type Limits } from "./limits.ts";
import { isShortOfMemory } from "./memory.ts";

/** The most rows that are asked of the engine before what came back is counted. */
const ROWS_AT_ONCE = 25_000;
/** How many values are completed before other requests get a turn. */
const VALUES_A_TURN = 5000;
const ASK_FOR_LESS = "Ask for smaller pages or fewer fields.";

/** Counts what one answer really takes, which a query's text cannot tell, and stops it at a limit. */
export class Meter {
  /** Once set, the answer is this error alone. */
  #refusal: ErstwhileError | undefined;
  readonly #limits: Limits;
  readonly #caller: Pick<AbortController, "signal"> | undefined;
  #asked = 0;
  #rows = 0;
  #values = 0;
  #valuesThisTurn = 0;
  #turn: Promise<void> | undefined;
  #lastRead: Promise<unknown> = Promise.resolve();

  constructor(limits: Limits = DEFAULT_LIMITS, caller?: Pick<AbortController, "signal">) {
    this.#limits = limits;
    this.#caller = caller;
  }

  /** Aborts when the caller leaves without the answer. */
  get signal(): AbortSignal | undefined {
    return this.#caller?.signal;
  }

  /** Runs a batched read. Those of a large answer go a part at a time, so that they can be stopped. */
  async read(
    requests: readonly unknown[],
    batch: (requests: readonly unknown[]) => Promise<unknown[]>,
  ): Promise<unknown[]> {
    for (const request of requests) this.#asked += mostRowsOf(request);
    if (this.#asked <= ROWS_AT_ONCE) return this.#counted(await batch(requests));
    const reading = this.#lastRead.then(async () => {
      const results: unknown[] = [];
      while (results.length < requests.length) {
        this.#checkGoingOn();
        let end = results.length;
        for (let rows = 0; end < requests.length && rows < ROWS_AT_ONCE; ) rows += mostRowsOf(requests[end++]);
        results.push(...this.#counted(await batch(requests.slice(results.length, end))));
      }
      return results;
    });
    this.#lastRead = reading.catch(() => {});
    return reading;
  }

  /** Counts values that are about to be completed. If others should go first, it returns what to wait for. */
  complete(values: number): Promise<void> | undefined {
    this.#values += values;
    if (this.#values > this.#limits["answer-values"])
      this.#refusal ??= exceeded(this.#limits, "answer-values", `An answer can have at most # values. ${ASK_FOR_LESS}`);
    if (this.#refusal) throw this.#refusal;
    this.#valuesThisTurn += values;
    if (this.#valuesThisTurn > VALUES_A_TURN) {
      this.#valuesThisTurn = values;
      const turn = Promise.resolve(this.#turn).then(async () => {
        await nextTurn();
        // Fields that wait for reads take far more memory than their values will.
        await this.#lastRead;
        this.#checkGoingOn();
        if (this.#turn === turn) this.#turn = undefined;
      });
      this.#turn = turn;
    }
    return this.#turn;
  }

  /** Ends an answer, and returns what must be sent in its place, if anything. */
  finish(data: unknown): ErstwhileError | undefined {
    // One long text that many rows share is small until it is written out.
    if (!this.#refusal && lengthOf(data) > this.#limits["answer-length"])
      this.#refusal = exceeded(
        this.#limits,
        "answer-length",
        `An answer can have at most # characters. ${ASK_FOR_LESS}`,
      );
    return this.#refusal;
  }

  /** Starts on a subscription's next event. */
  resume(): void {
    this.#refusal = this.#turn = undefined;
    this.#asked = this.#rows = this.#values = this.#valuesThisTurn = 0;
  }

  #checkGoingOn(): void {
    this.signal?.throwIfAborted();
    if (!this.#refusal && isShortOfMemory())
      this.#refusal = new ErstwhileError(
        "LIMIT_EXCEEDED",
        `The server has too little memory for this answer. ${ASK_FOR_LESS}`,
      );
    if (this.#refusal) throw this.#refusal;
  }

  #counted(results: unknown[]): unknown[] {
    for (const result of results) {
      const rows = (result as { readonly nodes?: unknown } | null)?.nodes ?? result;
      this.#rows += Array.isArray(rows) ? 1 + rows.length : 1;
    }
    if (this.#rows <= this.#limits.rows) return results;
    this.#refusal ??= exceeded(this.#limits, "rows", `A request can read at most # rows. ${ASK_FOR_LESS}`);
    throw this.#refusal;
  }
}

/** Every read counts as at least 10, since it costs more than a row of a page does. */
function mostRowsOf(request: unknown): number {
  const first = (request as { readonly first?: number | null } | null)?.first;
  return first === null ? 50 : Math.max(first ?? 0, 10);
}

function lengthOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  let length = 0;
  if (Array.isArray(value)) for (const item of value) length += lengthOf(item);
  else for (const key in value) length += key.length + lengthOf((value as Record<string, unknown>)[key]);
  return length;
}
