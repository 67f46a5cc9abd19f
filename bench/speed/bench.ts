// One side's turn in a run: its Neo4j, its loaded data and its results.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Neo4jServer, startNeo4j } from "../../scripts/neo4j/server.ts";
import { type Dataset, groupOf, type Source, statementsOf } from "./data/data.ts";
import type { Figures, Measure, Results } from "./report/results.ts";
import type { Contender, Side } from "./sides/contender.ts";
import { Erstwhile } from "./sides/erstwhile.ts";
import { startGraphiti } from "./sides/graphiti.ts";

export interface Settings {
  readonly source: Source;
  readonly facts: number;
  readonly groups: number;
  /** For the samples of one measure. */
  readonly seconds: number;
  readonly work: string;
  readonly localEmbedder: boolean;
  readonly profiles?: string;
}

interface Opening {
  /** Of the language model, in milliseconds. */
  readonly latency?: number;
  /** The scenario writes. SQLite then gets a copy of the data, while on Neo4j what is written stays. */
  readonly writes?: boolean;
}

const BATCH = 1000;

export class Bench {
  readonly side: Side;
  readonly settings: Settings;
  readonly folder: string;
  /** Removed at the end. */
  readonly scratch: string;
  readonly #results: Results;
  #neo4j: Promise<Neo4jServer> | undefined;

  constructor(side: Side, settings: Settings, results: Results) {
    this.side = side;
    this.settings = settings;
    this.#results = results;
    this.folder = join(settings.work, settings.source.name, side);
    this.scratch = join(this.folder, "scratch");
  }

  record(measure: Measure, { source, groups, size }: Dataset, figures: Figures): void {
    this.#results.add({ measure, side: this.side, data: source.name, groups, facts: size, ...figures });
  }

  /** The same side with an empty store, whose files go when this one is closed. */
  apart(): Bench {
    return new Bench(
      this.side,
      { ...this.settings, work: join(this.scratch, randomBytes(4).toString("hex")) },
      this.#results,
    );
  }

  /** The same statements, under a name that no store has seen. */
  fresh(dataset: Dataset): Dataset {
    return { ...dataset, name: `fresh_${randomBytes(4).toString("hex")}` };
  }

  /** Runs `work` on a newly started process that has the dataset, which is loaded unless an earlier run has done it. */
  async using(dataset: Dataset, opening: Opening, work: (contender: Contender) => Promise<void>): Promise<void> {
    let data = join(this.folder, dataset.name);
    if (!existsSync(join(data, "loaded"))) {
      // A load that was interrupted resumes, since its writes can be repeated, but its speed then means nothing.
      const resumed = existsSync(data);
      await this.running(data, {}, (contender) => this.load(contender, dataset, !resumed && dataset.groups === 1));
      await writeFile(join(data, "loaded"), "");
    }
    if (opening.writes && this.side === "sqlite") {
      const copy = join(this.scratch, this.fresh(dataset).name);
      await cp(data, copy, { recursive: true });
      data = copy;
    }
    await this.running(data, opening, work);
  }

  /** The same, for a measure that Graphiti has no part in. */
  async usingOurs(dataset: Dataset, opening: Opening, work: (ours: Erstwhile) => Promise<void>): Promise<void> {
    if (this.side !== "graphiti") await this.using(dataset, opening, (contender) => work(contender as Erstwhile));
  }

  async running(data: string, { latency }: Opening, work: (contender: Contender) => Promise<void>): Promise<void> {
    await mkdir(data, { recursive: true });
    const contender =
      this.side === "graphiti"
        ? await startGraphiti(await this.#uri(), latency)
        : await Erstwhile.start({ flags: await this.flags(data), latency, profiles: this.settings.profiles });
    await work(contender).finally(() => contender.close());
  }

  /** What every command of the CLI needs to find the data. */
  async flags(data: string): Promise<string[]> {
    const ontology = join(data, "ontology.json");
    await writeFile(ontology, JSON.stringify(this.settings.source.ontology));
    return [...(await this.storeFlags(data)), "--ontology", ontology];
  }

  async storeFlags(data: string): Promise<string[]> {
    return ["--data", data, "--store", this.side === "sqlite" ? "sqlite" : await this.#uri()];
  }

  async load(contender: Contender, dataset: Dataset, measured: boolean): Promise<void> {
    const { groups, size } = dataset;
    console.error(`${this.side}: loading ${groups} × ${size} facts…`);
    const start = performance.now();
    let ms = 0;
    for (let first = 0; first < groups * size; first += size) {
      for (let from = first; from < first + size; from += BATCH) {
        const statements = [...statementsOf(dataset, from, Math.min(BATCH, first + size - from))];
        ms += await contender.write({ group: groupOf(dataset, from), from, statements });
      }
    }
    for (let group = 0; group < groups; group++) await contender.settle(groupOf(dataset, group * size));
    // Erstwhile also works between requests, so those gaps count.
    const whole = this.side === "graphiti" ? ms : performance.now() - start;
    if (!measured) return;
    this.record("Typed facts a second", dataset, { value: (size / ms) * 1000 });
    this.record("Typed facts a second, until all have vectors", dataset, { value: (size / whole) * 1000 });
  }

  async close(): Promise<void> {
    // A failure to start has been reported by the scenario that met it.
    await (await this.#neo4j?.catch(() => undefined))?.stop();
    await rm(this.scratch, { recursive: true, force: true });
  }

  /** Each side has its own database, so that neither pays for the other's indexes. Either fits in the page cache. */
  async #uri(): Promise<string> {
    this.#neo4j ??= startNeo4j({ data: join(this.folder, "server"), heap: "3g", pageCache: "4g" });
    return (await this.#neo4j).uri;
  }
}
