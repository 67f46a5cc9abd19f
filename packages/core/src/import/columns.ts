import { type Ontology, suggest } from "@erstwhile/ontology";
import { LRUCache } from "lru-cache";
import { present } from "../collections.ts";
import { quoted } from "../errors.ts";
import { BOOKKEEPING, bare, FIELDS } from "./fields.ts";
import { type ImportKind, type ImportOptions, NeedsOption } from "./options.ts";

/** Where a value comes from: a cell, or failing that a constant. */
export interface Slot {
  /** As the user wrote it. */
  readonly column: string;
  readonly index?: number;
  readonly constant?: string;
}

/** A column that is no field, and so may be an attribute. */
export interface Extra extends Slot {
  readonly owner: "subject" | "object" | "own";
  readonly label: string;
  readonly bare: string;
}

export interface Layout {
  readonly fields: ReadonlyMap<string, Slot>;
  readonly extras: readonly Extra[];
  readonly missing: readonly string[];
}

const KINDS = ["facts", "entities", "episodes"] as const;
const OWNED = /^(?:(subject|object)[ ._-]+|attributes\.)(.+)$/i;

/** Matches columns to fields, by their names and the user's mapping. */
export class Columns {
  readonly #options: ImportOptions;
  readonly #declared: Readonly<Record<ImportKind, ReadonlySet<string>>>;
  readonly #layouts = new LRUCache<string, Layout>({ max: 200 });

  constructor(options: ImportOptions, { entities, relations }: Ontology) {
    const namesOf = (types: typeof entities | typeof relations): Set<string> =>
      new Set([...types.values()].flatMap(({ attributes }) => attributes.fields.map(({ name }) => bare(name))));
    this.#options = options;
    this.#declared = { facts: namesOf(relations), entities: namesOf(entities), episodes: new Set() };
  }

  /** How much a row looks like a header. */
  fit(columns: readonly string[]): { complete: boolean; named: number } {
    const { layout } = present(this.#ranked(columns)[0]);
    return { complete: layout.missing.length === 0, named: layout.fields.size };
  }

  checkHeader(columns: readonly string[]): void {
    const { map = {}, ignore = [] } = this.#options;
    const names = columns.map(bare);
    const unknown = [...Object.values(map), ...ignore].find((column) => !names.includes(bare(column)));
    if (unknown !== undefined) {
      const message = `There is no column ${quoted(unknown)}.${suggest(unknown, columns)} ${listed(columns)}`;
      throw new NeedsOption("map", message, columns);
    }
    this.kindOf(columns);
    const twice = columns.find(
      (column, index) =>
        names[index] && names.indexOf(bare(column)) < index && !ignore.map(bare).includes(bare(column)),
    );
    if (twice) throw new NeedsOption("ignore", `Two columns are named ${quoted(twice)}. Rename one.`, columns);
  }

  kindOf(columns: readonly string[]): ImportKind {
    const [likeliest, second] = this.#ranked(columns);
    const first = present(likeliest);
    const [field] = first.layout.missing;
    if (field) {
      const message = `To import ${first.kind}, there must be a column for ${first.layout.missing.join(", ")}. ${listed(columns)} Name one with --map ${field}=COLUMN, or give every row the same with --set ${field}=VALUE.`;
      throw new NeedsOption("map", message, columns);
    }
    if (first.kind === "facts" || second?.layout.missing.length !== 0) return first.kind;
    throw new NeedsOption("as", "The rows could be either: give --as entities or --as episodes.", columns);
  }

  layout(kind: ImportKind, columns: readonly string[]): Layout {
    const key = `${kind}\0${columns.join("\0")}`;
    const layout = this.#layouts.get(key) ?? this.#lay(kind, columns);
    this.#layouts.set(key, layout);
    return layout;
  }

  /** The likeliest kind first. Facts with a column missing are not to pass for episodes because they have a text. */
  #ranked(columns: readonly string[]): { kind: ImportKind; layout: Layout }[] {
    const rankOf = (kind: ImportKind, { missing, fields }: Layout): number => {
      const found = FIELDS[kind].required.length - missing.length;
      return kind === "facts" && found > 1 ? 1000 : (missing.length === 0 ? 100 : 0) + 10 * found + fields.size / 2;
    };
    return (this.#options.as ? [this.#options.as] : KINDS)
      .map((kind) => ({ kind, layout: this.layout(kind, columns) }))
      .sort((a, b) => rankOf(b.kind, b.layout) - rankOf(a.kind, a.layout));
  }

  #lay(kind: ImportKind, columns: readonly string[]): Layout {
    const { map = {}, set = {}, ignore = [] } = this.#options;
    const { names, required } = FIELDS[kind];
    const taken = new Set([...BOOKKEEPING, ...[...Object.values(map), ...ignore].map(bare), ""]);
    const bareColumns = columns.map(bare);
    /** By the label that each goes under. A mapped column takes the place of one that has that name. */
    const slots = new Map<string, Slot & { label: string }>();
    for (const [index, column] of columns.entries())
      if (!taken.has(bare(column))) slots.set(bare(column), { column, label: column, index });
    for (const [label, column] of Object.entries(map)) {
      const index = bareColumns.indexOf(bare(column));
      if (index >= 0) slots.set(bare(label), { column, label, index });
    }
    for (const [label, constant] of Object.entries(set))
      slots.set(bare(label), { column: label, label, ...slots.get(bare(label)), constant });

    const fields = new Map<string, Slot>();
    for (const [field, others] of Object.entries(names)) {
      const free = others.map(bare).filter((other) => !this.#declared[kind].has(other));
      const [own, other] = [slots.get(bare(field)), free.find((name) => slots.has(name))];
      const name = own?.index === undefined && other ? other : bare(field);
      const slot = slots.get(name);
      if (slot) fields.set(field, { constant: own?.constant, ...slot });
      slots.delete(name);
      slots.delete(bare(field));
    }
    const extras = [...slots.values()].map((slot): Extra => {
      const [, end, rest] = OWNED.exec(slot.label) ?? [];
      const owner = kind === "facts" && end ? (end.toLowerCase() as Extra["owner"]) : "own";
      const label = end && owner === "own" ? slot.label : (rest ?? slot.label);
      return { ...slot, owner, label, bare: bare(label) };
    });
    return { fields, extras, missing: required.filter((field) => !fields.has(field)) };
  }
}

function listed(columns: readonly string[]): string {
  const names = columns.filter(Boolean);
  const hint = names.length === 1 ? " If that is several, give --delimiter." : "";
  return `The columns are ${names.slice(0, 30).map(quoted).join(", ")}${names.length > 30 ? ", …" : ""}.${hint}`;
}
