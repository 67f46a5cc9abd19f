import { realpath } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { badInput, type Engine, ErstwhileError, type ImportReport } from "@erstwhile/core";
import { type GroupFlags, withEngine } from "../group-engine.ts";
import { isServed } from "../lock-folder.ts";
import type { JsonFlag } from "../print-json.ts";
import { replaceFile, type Write } from "../replace-file.ts";
import { Progress } from "./progress.ts";

interface Flags extends GroupFlags, JsonFlag {
  readonly rejects?: string;
  readonly name?: string;
  readonly dryRun?: boolean;
}

const SOME_REJECTED = 2;
/** A server that waits for the lock on SQLite answers nobody meanwhile. */
const ROWS_BESIDE_SERVER = 50;
/** A writer that finds SQLite locked tries again at growing intervals, of at most this. */
const LONGEST_RETRY_MS = 100;

export async function importFiles(files: readonly string[], flags: Flags): Promise<void> {
  if (files.length > 1 && (flags.rejects || flags.name))
    throw badInput("--rejects and --name take one file at a time.");
  await withEngine(flags, async (engine) => {
    for (const file of files) {
      const progress = new Progress(file, flags);
      try {
        await importFile(file, engine, flags, progress);
      } catch (error) {
        progress.stop();
        throw error instanceof ErstwhileError ? new ErstwhileError(error.code, `${file}: ${error.message}`) : error;
      }
    }
  });
}

async function importFile(path: string, engine: Engine, flags: Flags, progress: Progress): Promise<void> {
  const { group, rejects, json: _json, ontology: _, data, store, database: __, ...options } = flags;
  if (rejects && (await realpath(rejects).catch(() => null)) === (await realpath(path).catch(() => path)))
    throw badInput("--rejects would replace the file itself.");
  const shared = (): boolean => store === "sqlite" && !flags.dryRun && isServed(data);
  const run = engine.imports.run({ group, path, options, rowsPerCommit: shared() ? ROWS_BESIDE_SERVER : undefined });

  let last: ImportReport | undefined;
  const step = async (): Promise<ImportReport> => {
    const start = performance.now();
    const report: ImportReport = (await run.next()).value;
    progress.show(report);
    // SQLite has no queue of writers. Without a pause, this process would take the lock again before the server woke.
    if (report.added > (last?.added ?? 0) && shared())
      await setTimeout(Math.min(LONGEST_RETRY_MS, (performance.now() - start) / 2));
    last = report;
    return report;
  };
  const finish = async (from: ImportReport, write?: Write): Promise<ImportReport> => {
    for (let report = from; ; report = await step()) {
      if (report.rejectsFile.text) await write?.(report.rejectsFile.text);
      if (report.done) return report;
    }
  };

  // There is a rejects file only once there is a bad row.
  let report = await step();
  while (!report.done && report.rejected === 0) report = await step();
  const target = report.rejected === 0 || (flags.dryRun && !rejects) ? undefined : (rejects ?? report.rejectsFile.name);
  progress.end(await (target ? replaceFile(target, (write) => finish(report, write)) : finish(report)), target);
  if (report.rejected > 0) process.exitCode = SOME_REJECTED;
}
