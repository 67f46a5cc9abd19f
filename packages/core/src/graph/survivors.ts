// Rewrites filters so that the id of a merged entity stands for its survivor.
import { survivorAt } from "./entities.ts";
import type { EntityFilter, FactFilter } from "./requests.ts";
import type { Source } from "./source.ts";
import type { View } from "./view.ts";

export class Survivors {
  readonly #source: Source;
  readonly #view: View;

  constructor(source: Source, view: View) {
    this.#source = source;
    this.#view = view;
  }

  readonly id = (id: string): Promise<string> => survivorAt(this.#source, { view: this.#view, id });

  readonly facts = (filter: FactFilter): Promise<FactFilter> =>
    rewritten(filter, {
      subject: this.id,
      object: this.id,
      entity: this.id,
      subjectIs: this.entities,
      objectIs: this.entities,
      ...logic(this.facts),
    });

  readonly entities = (filter: EntityFilter): Promise<EntityFilter> =>
    rewritten(filter, {
      id: (ids) => rewritten(ids, { eq: this.id, in: each(this.id) }),
      related: each((hop) => rewritten(hop, { entity: this.entities })),
      ...logic(this.entities),
    });
}

type Rewrite<Value> = (value: Value) => Promise<Value>;
type Rewrites<Fields> = { readonly [Name in keyof Fields]?: Rewrite<NonNullable<Fields[Name]>> };

async function rewritten<Fields extends object>(fields: Fields, rewrites: NoInfer<Rewrites<Fields>>): Promise<Fields> {
  const entries = Object.entries(fields).map(async ([name, value]) => {
    const rewrite = rewrites[name as keyof Fields];
    return [name, rewrite && value != null ? await rewrite(value) : value];
  });
  return Object.fromEntries(await Promise.all(entries));
}

function each<Value>(rewrite: Rewrite<Value>): Rewrite<readonly Value[]> {
  return (values) => Promise.all(values.map(rewrite));
}

function logic<Filter extends object>(
  rewrite: Rewrite<Filter>,
): Rewrites<{ and: readonly Filter[]; or: readonly Filter[]; not: Filter }> {
  return { and: each(rewrite), or: each(rewrite), not: rewrite };
}
