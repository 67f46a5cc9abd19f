import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { type FileHandle, open, realpath, rename, stat } from "node:fs/promises";
import { ErstwhileError } from "@erstwhile/core";

export type Write = (text: string) => Promise<void>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Gives `path` what `produce` writes, for its owner alone to read. Until all of it is on disk, the old file stays. */
export async function replaceFile<Result>(path: string, produce: (write: Write) => Promise<Result>): Promise<Result> {
  const fail = (cause: Error): never => {
    throw new ErstwhileError("UNAVAILABLE", `Cannot write ${path} (${cause.message}).`, { cause });
  };
  const fill = (file: FileHandle): Promise<Result> =>
    produce((text: string): Promise<void> => file.writeFile(text).catch(fail));

  // A link stays a link, and a pipe or a device is written to as it is.
  const target = await realpath(path).catch((): string => path);
  const existing = await stat(target).catch((): undefined => undefined);
  if (existing && !existing.isFile()) {
    const file = await open(target, "w").catch(fail);
    return fill(file).finally((): Promise<void> => file.close());
  }

  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const file = await open(partial, "wx", 0o600).catch(fail);
  const discard = (): void => {
    rmSync(partial, { force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const result = await fill(file);
    await file.sync().catch(fail);
    await rename(partial, target).catch(fail);
    return result;
  } finally {
    discard();
    await file.close();
  }
}
