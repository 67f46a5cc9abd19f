import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Source } from "../graph/source.ts";
import type { Parts } from "../parts.ts";
import { batchingReader } from "../store/batching-reader.ts";
import { latestCommit } from "../store/latest-commit.ts";
import type { SearchChangeRow } from "../store/tables/search.ts";
import { BEGINNING } from "../time/moment.ts";
import { changesSince, progressOf } from "./changes.ts";
import { decodeVector } from "./embedding/vector.ts";
import type { Indexed } from "./kinds/kind.ts";
import { scan } from "./kinds/scan.ts";
import { Shelf } from "./shelf/shelf.ts";

const OWNERS_AT_ONCE = 1000;
/** The share of the memory that the vectors of one shelf may take. */
const VECTORS_SHARE = 1 / 8;

/** A shelf, with how much of the store it reflects. */
export interface Stocked {
  readonly shelf: Shelf;
  /** It has every commit up to this one. */
  commit: number;
  /** And the vectors of every write up to this one. */
  batch: number;
}

/**
 * The shelves that this process has in memory. Each is built from the store's rows when it is first needed, and
 * catches up with the store before every use, so it makes no difference which process wrote.
 */
export class Library {
  readonly #parts: Parts;
  readonly #model: string | undefined;
  readonly #memory: number;
  readonly #shelves: LRUCache<string, Stocked>;
  /** A shelf is brought up to date by one caller at a time. */
  readonly #turns = new Map<string, Promise<unknown>>();
  readonly #stopped: AbortSignal;

  constructor(parts: Parts, model: string | undefined, memory: number, stopped: AbortSignal) {
    this.#parts = parts;
    this.#model = model;
    this.#memory = memory;
    this.#stopped = stopped;
    this.#shelves = new LRUCache({
      maxSize: memory,
      sizeCalculation: ({ shelf }) => Math.min(shelf.bytes, memory / 2),
    });
  }

  source(group: string): Source {
    return { ...batchingReader(this.#parts.store.read(group)), ontology: this.#parts.ontology };
  }

  /** Whether the shelf is in memory. */
  has(group: string, kind: Indexed): boolean {
    return this.#shelves.has(keyOf(group, kind));
  }

  /** `latest` is the group's latest commit, as the caller has just read it. */
  async open(group: string, kind: Indexed, latest: number): Promise<Stocked> {
    const key = keyOf(group, kind);
    const current = (): Stocked | undefined => {
      const stocked = this.#shelves.get(key);
      return stocked?.commit === latest && !(this.#model && stocked.shelf.pending > 0) ? stocked : undefined;
    };
    if (latest === BEGINNING) return { shelf: new Shelf(0), commit: latest, batch: 0 };
    const ready = !this.#turns.has(key) && current();
    if (ready) return ready;
    const turn = (this.#turns.get(key) ?? Promise.resolve()).then(
      () => current() ?? this.#refresh(group, kind, latest),
    );
    const leave = (): void => {
      if (this.#turns.get(key) === over) this.#turns.delete(key);
    };
    const over = turn.then(leave, leave);
    this.#turns.set(key, over);
    return turn;
  }

  async settled(): Promise<void> {
    await Promise.all(this.#turns.values());
  }

  async #refresh(group: string, kind: Indexed, seen: number): Promise<Stocked> {
    const [key, source] = [keyOf(group, kind), this.source(group)];
    // Read first, so that every vector up to it belongs to a commit that is about to be taken in.
    const batch = this.#model ? ((await progressOf(source))?.batch ?? 0) : 0;
    let stocked = this.#shelves.get(key);
    if (stocked?.commit === seen && stocked.batch === batch) return stocked;

    const commit = await latestCommit(this.#parts.store.read(group), group);
    const wasteful = stocked && stocked.shelf.removed > Math.max(1000, stocked.shelf.size / 2);
    const changes = stocked && !wasteful && (await changesSince(source, stocked.commit, commit));
    if (stocked && changes) await this.#catchUp(source, kind, stocked.shelf, changes);
    else {
      this.#shelves.delete(key);
      stocked = { shelf: await this.#build(source, kind), commit, batch: 0 };
    }
    if (stocked.shelf.pending > 0 && batch > stocked.batch) await this.#addVectors(source, kind, stocked, batch);
    Object.assign(stocked, { commit, batch });
    // Its size is taken only when it is added.
    this.#shelves.delete(key);
    this.#shelves.set(key, stocked);
    return stocked;
  }

  async #build(source: Source, kind: Indexed): Promise<Shelf> {
    const shelf = new Shelf(Math.floor(this.#memory * VECTORS_SHARE), this.#model);
    for await (const documents of kind.all(source)) {
      this.#stopped.throwIfAborted();
      for (const document of documents) shelf.add(document);
    }
    return shelf;
  }

  /** Reading an owner again does no harm, so neither does a commit that was partly seen before. */
  async #catchUp(source: Source, kind: Indexed, shelf: Shelf, changes: readonly SearchChangeRow[]): Promise<void> {
    const ownersIn = (rows: readonly SearchChangeRow[]): string[] => {
      const owners = new Set(rows.flatMap(({ ids }) => ids[kind.name]));
      for (const entity of new Set(rows.flatMap(({ ids }) => ids.named))) {
        shelf.links.some(entity, (doc) => void owners.add(shelf.owner(doc)));
      }
      return [...owners];
    };
    const owners = ownersIn(changes);
    const erased = ownersIn(changes.filter(({ erases }) => erases));
    if (erased.length > 0) shelf.erase(erased);
    for (let start = 0; start < owners.length; start += OWNERS_AT_ONCE) {
      if (start > 0) await setImmediate();
      this.#stopped.throwIfAborted();
      const some = owners.slice(start, start + OWNERS_AT_ONCE);
      shelf.replace(some, await kind.of(source, some));
    }
  }

  async #addVectors(source: Source, { name }: Indexed, { shelf, batch }: Stocked, upTo: number): Promise<void> {
    for await (const rows of scan(
      source,
      "embeddings",
      2000,
      { index: "byBatch", where: { kind: name, batch: { gt: batch, lte: upTo } } },
      ["batch", "owner", "digest"],
    )) {
      this.#stopped.throwIfAborted();
      for (const { owner, digest, model, vector } of rows) {
        if (model === this.#model) shelf.attach(owner, digest, decodeVector(vector));
      }
    }
  }
}

function keyOf(group: string, kind: Indexed): string {
  return `${kind.name} ${group}`;
}
