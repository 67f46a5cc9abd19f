import { setImmediate, setTimeout } from "node:timers/promises";
import type { Parts } from "../../parts.ts";
import { lastCommitRow, RESTORING } from "../../store/latest-commit.ts";
import { progressOf } from "../changes.ts";
import { KINDS } from "../kinds/index.ts";
import type { Library } from "../library.ts";
import type { Embedder } from "./embedder.ts";
import { saveVectors } from "./save-vectors.ts";
import { vectorsFor } from "./vectors-for.ts";

/** Lets a burst of commits share one round. */
const GATHER_MS = 50;
const AFTER_ERROR_MS = 10_000;
/** Calls to the model whose vectors are stored together. */
const CALLS_A_ROUND = 4;

/** Embeds in the background whatever has no vector. All of its state is in the store, so it resumes anywhere. */
export class Backlog {
  readonly #parts: Parts;
  readonly #library: Library;
  readonly #embedder: Embedder;
  readonly #stopped: AbortSignal;
  /** In the order of their turns, so that a large group cannot hold up a small one. */
  readonly #groups = new Set<string>();
  #working: Promise<void> | undefined;

  constructor(parts: Parts, library: Library, embedder: Embedder, stopped: AbortSignal) {
    this.#parts = parts;
    this.#library = library;
    this.#embedder = embedder;
    this.#stopped = stopped;
  }

  wake(group: string): void {
    this.#groups.add(group);
    this.#working ??= this.#work();
  }

  async settled(): Promise<void> {
    await this.#working;
  }

  /** How many texts of the group have no vector. */
  async pending(group: string): Promise<number> {
    const latest = await this.#unfinished(group);
    if (latest === undefined) return 0;
    const shelves = await Promise.all(KINDS.map((kind) => this.#library.open(group, kind, latest)));
    const pending = shelves.reduce((sum, { shelf }) => sum + shelf.pending, 0);
    // The process that wrote them may be gone.
    if (pending > 0) this.wake(group);
    return pending;
  }

  /** The group's latest commit, unless all is known to be embedded up to it. */
  async #unfinished(group: string): Promise<number | undefined> {
    const [commit, progress] = await Promise.all([
      lastCommitRow(this.#parts.store.read(group)),
      progressOf(this.#library.source(group)),
    ]);
    const latest = commit?.recordedAt;
    const done = latest === RESTORING || (progress?.model === this.#embedder.model.id && progress.doneAt === latest);
    return done ? undefined : latest;
  }

  async #work(): Promise<void> {
    await this.#pause(GATHER_MS);
    for (const group of this.#groups) {
      await this.#pause(this.#embedder.wait);
      if (this.#stopped.aborted) break;
      this.#groups.delete(group);
      try {
        if (await this.#round(group)) this.#groups.add(group);
      } catch (error) {
        this.#groups.add(group);
        // The embedder's own failures are in the status.
        if (this.#stopped.aborted || this.#embedder.wait > 0) continue;
        this.#parts.onError(error);
        await this.#pause(AFTER_ERROR_MS);
      }
    }
    this.#working = undefined;
  }

  /** Returns whether there may be more to do. */
  async #round(group: string): Promise<boolean> {
    const latest = await this.#unfinished(group);
    if (latest === undefined) return false;
    const { id: model, batch } = this.#embedder.model;
    let more = false;
    for (const kind of KINDS) {
      const { shelf, commit } = await this.#library.open(group, kind, latest);
      const docs = shelf.waiting(batch * CALLS_A_ROUND);
      if (docs.length === 0) continue;
      const rows = await vectorsFor(this.#library.source(group), kind, shelf, docs, this.#embedder);
      await saveVectors(this.#parts.store, group, { model, commit, rows, done: false });
      if (rows.length === 0) await this.#pause(GATHER_MS);
      more = true;
    }
    if (!more) await saveVectors(this.#parts.store, group, { model, commit: latest, rows: [], done: true });
    return more;
  }

  async #pause(milliseconds: number): Promise<void> {
    if (milliseconds === 0) await setImmediate();
    else await setTimeout(milliseconds, undefined, { signal: this.#stopped }).catch(() => {});
  }
}
