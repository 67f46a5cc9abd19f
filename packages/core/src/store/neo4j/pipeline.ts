import { type Runner, runAll, type Statement } from "./statement.ts";

/** A transaction's statements, sent without waiting for the answers to earlier ones. A caller waits only to read. */
export class Pipeline {
  readonly #transaction: Runner;
  #answered: Promise<unknown> = Promise.resolve();
  #open = true;

  constructor(transaction: Runner) {
    this.#transaction = transaction;
  }

  /**
   * The answer may be ignored, since a failure also fails all that follows. It is always the first failure that is
   * reported, because that one says whether to try again.
   */
  ask(statements: readonly Statement[]): Promise<unknown[][]> {
    if (!this.#open) throw new Error("This transaction has ended.");
    const own = runAll(this.#transaction, statements);
    const answered = this.#answered.then(() => own);
    for (const promise of [own, answered]) promise.catch(() => {});
    this.#answered = answered;
    return answered;
  }

  async drained(): Promise<void> {
    await this.#answered;
  }

  close(): void {
    this.#open = false;
  }
}
