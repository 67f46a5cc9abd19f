import { type Engine, type Entity, type Graph, type Principal, UNRESTRICTED, type View } from "@erstwhile/core";
import type { Attributes } from "@erstwhile/ontology";
import DataLoader from "dataloader";
import { Meter } from "../limits/meter.ts";
import { type ClockArgs, clocksOf, type RootArgs } from "./arguments.ts";

type Batch<Request, Result> = (requests: readonly Request[]) => Promise<Result[]>;
type ReadsOf<Owner> = {
  [Name in Exclude<keyof Owner, "groups" | "each">]: Owner[Name] extends Batch<infer Request, infer Result>
    ? { request: Request; result: Result }
    : never;
};
type Reads = ReadsOf<Graph>;

/** What every resolver's parent is: a row, with the group and clocks at which it was read. */
export interface Seen<Row> {
  readonly row: Row;
  readonly scope: Scope;
  /** For a fact, the id of the entity through which it was reached. */
  readonly via?: string;
}

/** The state of one request. Apollo makes a shallow copy of it, which `#private` fields would not survive. */
export class Context {
  readonly engine: Engine;
  /** For showing only: it is the engine that holds a caller to their role and groups. */
  readonly principal: Principal;
  readonly meter: Meter;
  private readonly loaders = new Map<unknown, DataLoader<unknown, unknown>>();
  private readonly latest = new Map<string, Promise<View>>();
  private readonly scopes = new Map<string, Scope>();

  constructor(engine: Engine, principal: Principal, meter: Meter) {
    this.engine = engine;
    this.principal = principal;
    this.meter = meter;
  }

  /** Aborts when the caller leaves without the answer. */
  get signal(): AbortSignal | undefined {
    return this.meter.signal;
  }

  /** Calls a batched method of the engine for one request. The requests of one level of a query go together. */
  load<Owner extends object, Name extends keyof ReadsOf<Owner>>(
    owner: Owner,
    name: Name,
    request: ReadsOf<Owner>[Name]["request"],
  ): Promise<ReadsOf<Owner>[Name]["result"]> {
    const batch = owner[name] as Batch<unknown, unknown>;
    let loader = this.loaders.get(batch);
    if (!loader) {
      loader = new DataLoader((requests) => this.meter.read(requests, (some) => batch.call(owner, some)), {
        cache: false,
      });
      this.loaders.set(batch, loader);
    }
    return loader.load(request) as Promise<ReadsOf<Owner>[Name]["result"]>;
  }

  read<Name extends keyof Reads>(name: Name, request: Reads[Name]["request"]): Promise<Reads[Name]["result"]> {
    return this.load(this.engine.graph, name, request);
  }

  /** Where a root field starts. All root fields of a request share one snapshot of each group. */
  async root({ group, ...clocks }: RootArgs): Promise<Scope> {
    const latest = this.latest.get(group) ?? this.engine.graph.view({ group });
    this.latest.set(group, latest);
    return this.scopeOf(await latest).at(clocks);
  }

  /** Where a mutation's payload starts: at its own commit. */
  async committed(group: string, recordedAt: number): Promise<Scope> {
    // Scopes from before the commit cannot be moved to a `knownAt` after it.
    this.scopes.clear();
    return this.scopeOf(await this.engine.graph.view({ group, knownAt: recordedAt }));
  }

  scopeOf(view: View): Scope {
    const key = `${view.asOf} ${view.asOfGiven} ${view.knownAt} ${view.group}`;
    const scope = this.scopes.get(key) ?? new Scope(this, view);
    this.scopes.set(key, scope);
    return scope;
  }
}

/** One view, with what the request has already read at it. */
export class Scope {
  readonly context: Context;
  readonly view: View;
  readonly #entities = new Map<string, Seen<Entity> | null | Promise<Seen<Entity> | null>>();
  readonly #attributes = new Map<string, Attributes | Promise<Attributes>>();

  constructor(context: Context, view: View) {
    this.context = context;
    this.view = view;
  }

  at(clocks: ClockArgs): Scope {
    return clocks.asOf || clocks.knownAt ? this.context.scopeOf(this.view.at(clocksOf(clocks))) : this;
  }

  seen<Row>(row: Row | null): Seen<Row> | null {
    return row === null ? null : { row, scope: this };
  }

  async find<Name extends keyof Reads & `${string}ById`>(
    name: Name,
    id: string | null,
  ): Promise<Seen<NonNullable<Reads[Name]["result"]>> | null> {
    if (id === null) return null;
    return this.seen((await this.context.read(name, { view: this.view, id })) ?? null);
  }

  entity(id: string): Seen<Entity> | null | Promise<Seen<Entity> | null> {
    return remembered(this.#entities, id, () => this.find("entitiesById", id));
  }

  attributes(entity: Entity): Attributes | Promise<Attributes> {
    return remembered(this.#attributes, entity.id, () => this.context.read("attributes", { view: this.view, entity }));
  }
}

/** Unlike DataLoader's cache, it gives the value itself once that has arrived. */
function remembered<Value>(
  cache: Map<string, Value | Promise<Value>>,
  key: string,
  load: () => Promise<Value>,
): Value | Promise<Value> {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const loading = load().then((value) => {
    cache.set(key, value);
    return value;
  });
  cache.set(key, loading);
  return loading;
}

export function createContext(engine: Engine, principal: Principal = UNRESTRICTED, meter = new Meter()): Context {
  return new Context(engine, principal, meter);
}
