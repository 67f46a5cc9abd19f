import { type ImportReport, quoted } from "@erstwhile/core";
import pluralize from "pluralize";

const MOST_SHOWN = 10;
/** In a log, where a line cannot be written over. */
const LOG_EVERY_MS = 5000;
const CLEAR_LINE = "\r\u001B[K";

const count = (number: number): string => number.toLocaleString("en");

/** Tells how one file's import goes on standard error, and how it ended on standard output. */
export class Progress {
  readonly #file: string;
  readonly #dryRun: boolean;
  readonly #json: boolean;
  #shown = 0;
  #added = 0;
  #loggedAt = performance.now();

  constructor(file: string, { dryRun = false, json = false }: { readonly dryRun?: boolean; readonly json?: boolean }) {
    this.#file = file;
    this.#dryRun = dryRun;
    this.#json = json;
    this.#status(`${file}: checking…`);
  }

  show({ rows, added, skipped, rejected, rejects }: ImportReport): void {
    this.#added = added;
    for (const { line, reason } of rejects.slice(0, MOST_SHOWN - this.#shown)) {
      this.#status("");
      console.error(`${this.#file}:${line}: ${reason}`);
      this.#shown++;
    }
    const read = added + skipped + rejected;
    const status = `${this.#file}: ${count(read)} of ${count(rows)} rows (${Math.floor((100 * read) / rows)}%)`;
    this.#status(status);
    if (process.stderr.isTTY || performance.now() - this.#loggedAt < LOG_EVERY_MS) return;
    this.#loggedAt = performance.now();
    console.error(status);
  }

  stop(): void {
    this.#status("");
    if (this.#added > 0 && !this.#dryRun)
      console.error(`${count(this.#added)} rows are stored. Run the same command again to go on from there.`);
  }

  end(report: ImportReport, rejectsFile: string | undefined): void {
    const { kind, added, skipped, rejected, ignored, undeclared } = report;
    this.#status("");
    if (this.#json) {
      const { done: _done, rejects: _batch, ...totals } = report;
      console.log(
        JSON.stringify({ file: this.#file, dryRun: this.#dryRun, ...totals, rejectsFile: rejectsFile ?? null }),
      );
      return;
    }
    for (const { column, types } of ignored)
      console.error(`Left out the column ${quoted(column)}, which is no attribute of ${types.join(" or ")}.`);
    if (undeclared.length > 0)
      console.error(`Not in the ontology, so with no rules: ${undeclared.map(quoted).join(", ")}.`);
    const what = `${count(added)} ${pluralize(kind, added)} ${this.#dryRun ? "would be added" : "added"}`;
    console.log(`${this.#file}: ${what}, ${count(skipped)} already there, ${count(rejected)} rejected.`);
    if (report.import && !this.#dryRun) {
      const { id, referenceTime, continued } = report.import;
      console.error(`${continued ? "It continues import" : "It is import"} ${id}, stated at ${referenceTime}.`);
    }
    if (rejectsFile)
      console.error(`The rejected rows are in ${rejectsFile}. Fix that file or this one, and import it.`);
    else if (rejected > this.#shown) console.error("Add --rejects FILE to list all of the rejected rows.");
  }

  #status(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
  }
}
