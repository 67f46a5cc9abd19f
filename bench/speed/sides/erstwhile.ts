import { setTimeout as sleep } from "node:timers/promises";
import { answer, type ScriptedModel, startScriptedModel } from "../../../packages/core/test/scripted-model.ts";
import { startScriptedModel as startEmbedder } from "../../graphiti/scripted-model.ts";
import { PRESENT, type Statement, type Thing } from "../data/data.ts";
import { type Message, read, TOLD_FROM } from "../data/messages.ts";
import { embed, HITS, LEAST_SIMILARITY } from "../data/vectors.ts";
import { timed } from "../sample.ts";
import { type Batch, CONCURRENCY, type Contender, type Question } from "./contender.ts";
import { Server } from "./server.ts";

export interface ErstwhileOptions {
  /** The flags that name its store and ontology. */
  readonly flags: readonly string[];
  /** Of the language model, in milliseconds. */
  readonly latency?: number;
  readonly localEmbedder?: boolean;
  readonly profiles?: string;
}

interface Status {
  readonly pendingEpisodes: number;
  readonly failedEpisodes: number;
  readonly pendingEmbeddings: number;
  readonly embedder: { readonly state: string; readonly notice: string | null };
}

const ADD = "mutation ($input: AddFactsInput!) { addFacts(input: $input) { recordedAt } }";
const TELL = "mutation ($input: AddEpisodesInput!) { addEpisodes(input: $input) { id } }";
const STATUS = `query ($group: ID!) {
  status(group: $group) { pendingEpisodes failedEpisodes pendingEmbeddings embedder { state notice } } }`;
const SEARCH = `query ($group: ID!, $query: String!, $vector: [Float!], $center: ID, $options: SearchOptions) {
  search(group: $group, query: $query, vector: $vector, center: $center, options: $options, asOf: "${PRESENT}", first: ${HITS}) {
    facts { score fact { id relation sentence validFrom validTo subject { id } object { id } } } } }`;

export class Erstwhile implements Contender {
  readonly server: Server;
  readonly #model: ScriptedModel;
  readonly #embedder: { close(): void };

  private constructor(server: Server, model: ScriptedModel, embedder: { close(): void }) {
    this.server = server;
    this.#model = model;
    this.#embedder = embedder;
  }

  static async start({ flags, latency = 0, localEmbedder, profiles }: ErstwhileOptions): Promise<Erstwhile> {
    const label = ({ type, name }: Thing): string => `${type}:${name}`;
    const model = await startScriptedModel(async ({ text }): Promise<string> => {
      await sleep(latency);
      // The only call that has no episode is for a community's name and summary.
      if (text === "") return "Colleagues\nThey work and trade together.";
      return answer(
        read(text).map(({ subject, relation, object, sentence }) => ({
          quote: sentence,
          subject: label(subject),
          relation,
          object: label(object),
          from: TOLD_FROM,
        })),
      );
    });
    const embedder = await startEmbedder(() => ({ entities: [], facts: [] }), { embed });
    const embedding = localEmbedder ? [] : ["--embedder", "openai", "--embedder-url", embedder.url];
    const environment = { OPENAI_BASE_URL: model.baseUrl, ERSTWHILE_MODEL: "scripted" };
    const server = await Server.start(
      [...flags, ...embedding, "--concurrency", `${CONCURRENCY}`, "--log-level", "error"],
      environment,
      profiles,
    );
    return new Erstwhile(server, model, embedder);
  }

  async write({ group, from, statements }: Batch): Promise<number> {
    const keyed = (thing: Thing): object => ({ ...thing, key: thing.name });
    const add = async (key: string, some: readonly Statement[]): Promise<number> => {
      const facts = some.map(({ subject, relation, object, sentence, validFrom }) => ({
        subject: keyed(subject),
        relation,
        object: keyed(object),
        sentence,
        validFrom,
      }));
      return facts.length === 0 ? 0 : (await this.server.ask(ADD, { input: { group, key, facts } })).ms;
    };
    const first = await add(
      `${from}`,
      statements.filter(({ corrects }) => !corrects),
    );
    return (
      first +
      (await add(
        `${from} corrected`,
        statements.filter(({ corrects }) => corrects),
      ))
    );
  }

  async settle(group: string): Promise<void> {
    for (;;) {
      const { value: status } = await this.server.ask<Status>(STATUS, { group });
      if (status.embedder.state === "FAILED") throw new Error(`The embedder failed: ${status.embedder.notice}`);
      if (status.failedEpisodes > 0) throw new Error(`${status.failedEpisodes} episodes of ${group} failed.`);
      if (status.pendingEpisodes + status.pendingEmbeddings === 0) return;
      await sleep(50);
    }
  }

  async idOf(group: string, { name }: Thing): Promise<string> {
    const query =
      "query ($group: ID!, $name: String!) { entities(group: $group, where: {key: {eq: $name}}) { nodes { id } } }";
    const [found] = (await this.server.ask<{ nodes: { id: string }[] }>(query, { group, name })).value.nodes;
    if (!found) throw new Error(`${group} has no ${name}.`);
    return found.id;
  }

  async search({ vectorsOnly, ...question }: Question): Promise<{ ms: number; sentences: string[] }> {
    const options = { minSimilarity: LEAST_SIMILARITY, methods: vectorsOnly ? ["VECTOR"] : undefined };
    const { ms, value } = await this.server.ask<{ facts: { fact: { sentence: string } }[] }>(SEARCH, {
      ...question,
      options,
    });
    return { ms, sentences: value.facts.map(({ fact }) => fact.sentence) };
  }

  async tell(group: string, messages: readonly Message[]): Promise<number> {
    const episodes = messages.map((message) => ({ ...message, source: "MESSAGE", thread: "notes" }));
    let id: string | undefined;
    const ms = await timed(async (): Promise<void> => {
      id = (await this.server.ask<{ id: string }[]>(TELL, { input: { group, episodes } })).value.at(-1)?.id;
      await this.settle(group);
    });
    const query =
      "query ($group: ID!, $id: ID!) { episode(group: $group, id: $id) { extraction { setAside { reason } } } }";
    const { value } = await this.server.ask<{ extraction: { setAside: { reason: string }[] } }>(query, { group, id });
    const [dropped] = value.extraction.setAside;
    if (dropped) throw new Error(`A scripted claim was set aside: ${dropped.reason}`);
    return ms;
  }

  prompts(): string[] {
    return this.#model.calls.map(({ body }) =>
      [...body.messages.map(({ content }) => content), JSON.stringify(body.response_format)].join("\n"),
    );
  }

  async close(): Promise<void> {
    await this.server.stop();
    this.#embedder.close();
    await this.#model.close();
  }
}
