import { ErstwhileError, quoted } from "../errors.ts";
import { scanList } from "../graph/list.ts";
import { readPage } from "../graph/page.ts";
import type { ById, PageRequest } from "../graph/requests.ts";
import type { Page } from "../graph/results.ts";
import type { Parts } from "../parts.ts";
import type { ThreadRow } from "../store/rows.ts";
import { summarize } from "./summarize.ts";
import { summaryOf, unsummarized } from "./summary.ts";

export type Thread = ThreadRow;

/** Named runs of episodes, in the order in which they were stated. A thread's id is its name. */
export class Threads {
  readonly #parts: Parts;
  readonly #stopping: AbortSignal;

  constructor(parts: Parts, stopping: AbortSignal) {
    this.#parts = parts;
    this.#stopping = stopping;
  }

  byName(requests: readonly ById[]): Promise<(Thread | null)[]> {
    return this.#parts.graph.each(requests, async (source, { view, id }) => {
      const [row] = await source.find("threads", {
        index: "key",
        where: { name: id, recordedAt: { lte: view.knownAt } },
      });
      return row ?? null;
    });
  }

  /** By name. */
  pages(requests: readonly PageRequest[]): Promise<Page<Thread>[]> {
    return this.#parts.graph.each(requests, (source, request) =>
      readPage(request, ["threads"], (view) => {
        const where = { recordedAt: { lte: view.knownAt } };
        return scanList(source, "threads", { index: "key", where, by: ["name"], descending: false }, (row) => row);
      }),
    );
  }

  summaries(requests: readonly ById[]): Promise<(string | null)[]> {
    return this.#parts.graph.each(requests, summaryOf);
  }

  unsummarized(requests: readonly ById[]): Promise<number[]> {
    return this.#parts.graph.each(requests, unsummarized);
  }

  /** Has the model bring a thread's summary up to date. With no model, its excerpts are up to date already. */
  async summarize({ group, name }: { readonly group: string; readonly name: string }): Promise<Thread> {
    const { graph, model } = this.#parts;
    const view = await graph.view({ group });
    const [thread] = await this.byName([{ view, id: name }]);
    if (!thread) throw new ErstwhileError("NOT_FOUND", `This group has no thread ${quoted(name)}.`);
    if (model) await summarize(name, view, { ...this.#parts, model }, this.#stopping);
    return thread;
  }
}
