import { type ChildProcess, fork } from "node:child_process";
import { homedir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ErstwhileError } from "../../errors.ts";
import type { Answer, Job } from "./local-process.ts";
import type { LocalModelSettings, SearchModel } from "./model.ts";

const PROGRAM = fileURLToPath(new URL(`./local-process${extname(import.meta.url)}`, import.meta.url));

/** Runs a model in a child process, where neither its work nor a crash of its native code can stop requests. */
export class LocalModel implements SearchModel {
  readonly id: string;
  readonly batch = 32;
  readonly #cache: string;
  readonly #waiting = new Map<number, (answer: Omit<Answer, "id">) => void>();
  #child: ChildProcess | undefined;
  #jobs = 0;
  #closed = false;

  constructor({ cache = join(homedir(), ".cache", "erstwhile") }: LocalModelSettings, name: string) {
    this.id = name;
    this.#cache = cache;
  }

  embed(texts: readonly string[]): Promise<ArrayLike<number>[]> {
    return this.#run({ texts });
  }

  async rerank(query: string, texts: readonly string[]): Promise<number[]> {
    return (await this.#run({ query, texts })).map((scores) => scores[0] ?? 0);
  }

  close(): void {
    this.#closed = true;
    this.#child?.kill("SIGKILL");
  }

  async #run(job: Omit<Job, "id">): Promise<Float32Array[]> {
    // A child that started now would keep the process alive for ever.
    if (this.#closed) throw new ErstwhileError("UNAVAILABLE", `The model ${this.id} has been closed.`);
    const id = this.#jobs++;
    const { outputs, error } = await new Promise<Omit<Answer, "id">>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#child ??= this.#start();
      this.#child.send({ ...job, id });
    });
    this.#waiting.delete(id);
    if (outputs) return outputs;
    throw new ErstwhileError("UNAVAILABLE", `The model ${this.id} could not be downloaded or run: ${error}`);
  }

  #start(): ChildProcess {
    const child = fork(PROGRAM, [this.id, this.#cache], { serialization: "advanced", stdio: "ignore" });
    const fail = (error: string): void => {
      if (this.#child !== child) return;
      this.#child = undefined;
      child.kill("SIGKILL");
      for (const answer of this.#waiting.values()) answer({ error });
    };
    // After a failure the next call starts afresh, since a download may work by then.
    child.on("message", ({ id, ...answer }: Answer) =>
      answer.error === undefined ? this.#waiting.get(id)?.(answer) : fail(answer.error),
    );
    child.on("error", ({ message }) => fail(message));
    child.on("exit", (code, signal) => fail(`its process ended (${signal ?? code}).`));
    return child;
  }
}
