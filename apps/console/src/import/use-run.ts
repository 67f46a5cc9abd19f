import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useScope } from "../shell/scope.ts";
import type { Choices } from "./choices.ts";
import { optionsOf } from "./choices.ts";
import { FileError, type Report, upload } from "./files.ts";

const MOST_LISTED = 100;

export interface Run {
  readonly choices: Choices;
  readonly dryRun: boolean;
  readonly busy: boolean;
  readonly report?: Report;
  readonly error?: FileError;
  /** The first of them. The file has them all. */
  readonly rejects: Report["rejects"];
  readonly rejectsFile: readonly string[];
}

interface Runner {
  readonly run: Run | undefined;
  start(file: File, choices: Choices, dryRun: boolean): Promise<void>;
  stop(): void;
}

/** One check or import at a time. Leaving the screen stops it, and importing the file again resumes it. */
export function useRun(): Runner {
  const { group } = useScope();
  const client = useQueryClient();
  const [run, setRun] = useState<Run>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  const start = async (file: File, choices: Choices, dryRun: boolean): Promise<void> => {
    current.current?.abort();
    const own = new AbortController();
    current.current = own;
    let state: Run = { choices, dryRun, busy: true, rejects: [], rejectsFile: [] };
    const update = (change: Partial<Run>): void => {
      state = { ...state, ...change };
      if (current.current === own) setRun(state);
    };
    update({});
    try {
      for await (const report of upload(file, group, { ...optionsOf(choices), dryRun }, own.signal)) {
        const rejects = [...state.rejects, ...report.rejects].slice(0, MOST_LISTED);
        update({ report, rejects, rejectsFile: [...state.rejectsFile, report.rejectsFile.text] });
      }
    } catch (error) {
      if (!own.signal.aborted)
        update({ error: error instanceof FileError ? error : new FileError({ message: String(error) }) });
    }
    update({ busy: false });
    if (!dryRun) void client.invalidateQueries();
  };
  return { run, start, stop: () => current.current?.abort() };
}
