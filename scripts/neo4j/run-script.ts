import { constants } from "node:os";

let stop = (signal: NodeJS.Signals): void => process.exit(128 + constants.signals[signal]);

/** Replaces the default, which is to exit at once. Unlike death by a signal, that takes Neo4j down too. */
export function onStopSignal(handler: (signal: NodeJS.Signals) => void): void {
  stop = handler;
}

/** Runs a script's work, and reports a failure by its message alone. */
export async function runScript(work: () => Promise<void>): Promise<void> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, (): void => stop(signal));
  try {
    await work();
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
