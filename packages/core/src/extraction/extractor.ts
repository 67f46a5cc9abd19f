import { badInput } from "../errors.ts";
import type { AddEpisodeInput } from "../ingest/inputs.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import { addEpisodeRow, envelopeOf, repeated } from "../ledger/episodes.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { record } from "../ledger/record.ts";
import { ChatModel, type ModelOptions } from "../models/chat-model.ts";
import type { EpisodeRow } from "../store/rows.ts";
import type { Store } from "../store/store.ts";
import { extract } from "./extract.ts";

/** Stores episodes, and has the model read them one after another. */
export class Extractor {
  readonly #ledger: Ledger;
  readonly #store: Store;
  readonly #model: ChatModel | undefined;
  readonly #stopping = new AbortController();
  #work: Promise<unknown> = Promise.resolve();

  constructor(ledger: Ledger, store: Store, model: ModelOptions | undefined) {
    this.#ledger = ledger;
    this.#store = store;
    this.#model = model && new ChatModel(model);
  }

  get hasModel(): boolean {
    return this.#model !== undefined;
  }

  async add(input: AddEpisodeInput): Promise<EpisodeRow> {
    const source = input.source ?? "TEXT";
    if (source === "FACTS") throw badInput("Send typed facts with addFacts.");
    const content = checkText(input.content, "content", LONGEST.content);
    const envelope = envelopeOf(input, [source, content]);
    const episode = await this.#ledger.write(input.group, async ({ draft }) => {
      const earlier = await repeated(envelope, draft);
      if (earlier) return { result: earlier };
      const result = addEpisodeRow(
        envelope,
        { source, content, status: this.#model ? "QUEUED" : "AWAITING_MODEL" },
        draft,
      );
      return { result, commit: { kind: "ADD_EPISODE", about: result.id } };
    });
    this.#schedule(input.group, episode.id);
    return episode;
  }

  async resume(): Promise<void> {
    for (const group of this.#model ? await this.#store.groups() : []) {
      const where = { status: { in: ["QUEUED", "AWAITING_MODEL"] } } as const;
      const [waiting = []] = await this.#store.read(group).find("episodes", [{ index: "byStatus", where }]);
      for (const { id } of waiting) this.#schedule(group, id);
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#work;
  }

  /** An episode that could not be saved as done or failed is still waiting, and is taken up at the next start. */
  #schedule(group: string, id: string): void {
    const model = this.#model;
    if (model) this.#work = Promise.allSettled([this.#work.then(() => this.#read(group, id, model))]);
  }

  async #read(group: string, id: string, model: ChatModel): Promise<void> {
    const { signal } = this.#stopping;
    const [[episode] = []] = await this.#store.read(group).find("episodes", [{ index: "key", where: { id } }]);
    if (signal.aborted || (episode?.status !== "QUEUED" && episode?.status !== "AWAITING_MODEL")) return;
    const told = await extract(episode, this.#ledger.ontology, model, signal).catch((error: Error) => error);
    if (signal.aborted) return;
    await this.#ledger.write(group, async (workshop) => {
      const { draft } = workshop;
      if (told instanceof Error) {
        draft.update("episodes", { ...episode, status: "FAILED", error: told.message });
        return { result: undefined };
      }
      await record(episode, told, workshop);
      draft.update("episodes", {
        ...episode,
        status: "DONE",
        error: told.problems.join("\n") || null,
        appliedAt: draft.recordedAt,
      });
      return { result: undefined, commit: { kind: "EXTRACTION", about: id } };
    });
  }
}
