/** Notes a mistake and carries on, so that one start reports them all. */
export type Report = (mistake: string) => void;

export class OntologyError extends Error {
  override readonly name = "OntologyError";
  readonly mistakes: readonly string[];

  constructor(mistakes: readonly string[], { file, cause }: { file?: string; cause?: unknown } = {}) {
    const count = mistakes.length === 1 ? "1 mistake" : `${mistakes.length} mistakes`;
    const heading = `The ontology${file === undefined ? "" : ` in ${file}`} has ${count}:`;
    super([heading, ...mistakes].join("\n  - "), cause === undefined ? undefined : { cause });
    this.mistakes = mistakes;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
