import { shapeOf, widens } from "./attributes/widens.ts";
import type { EntityType, Ontology, RelationType, ValueType } from "./ontology.ts";
import { type Renames, Renaming } from "./renames.ts";

export interface OntologyChange {
  readonly of: "ontology" | "entity" | "relation";
  /** The new name of the type or relation. Empty for the ontology as a whole. */
  readonly name: string;
  readonly sign: "+" | "-" | "~";
  readonly text: string;
  /** Whether everything that could be stored before still fits, and means the same. */
  readonly safe: boolean;
  /** Whether it is the declaration of a whole type or relation. */
  readonly declares: boolean;
  /** Whether it is only a description, or a name in GraphQL. */
  readonly wording: boolean;
}

type Type = EntityType | RelationType;
type Note = (sign: OntologyChange["sign"], safe: boolean, text: string, only?: "declares" | "wording") => void;

/** What differs, in the order of declaration. Without `renames`, a new name is a removal and an addition. */
export function diffOntologies(before: Ontology, after: Ontology, renames: Renames = {}): OntologyChange[] {
  const changes: OntologyChange[] = [];
  const renaming = new Renaming(renames);
  const noting =
    (of: OntologyChange["of"], name: string): Note =>
    (sign, safe, text, only) => {
      const subject = of === "ontology" ? "The ontology" : `${of === "entity" ? "Entity type" : "Relation"} ${name}`;
      changes.push({
        of,
        name,
        sign,
        safe,
        declares: only === "declares",
        wording: only === "wording",
        text: `${subject}: ${text}`,
      });
    };
  const compare = <T extends Type>(
    of: "entity" | "relation",
    [olds, news]: readonly [ReadonlyMap<string, T>, ReadonlyMap<string, T>],
    renamed: (name: string) => string,
    compareRules: (was: T, is: T, note: Note) => void,
  ): void => {
    for (const was of olds.values()) {
      const name = renamed(was.name);
      const [is, note] = [news.get(name), noting(of, name)];
      if (name !== was.name) note("~", false, `renamed from ${was.name}`);
      if (!is) note("-", false, after.open ? "no longer declared" : "removed");
      else {
        compareRules(was, is, note);
        compareAttributes(was, is, renaming, note);
        if (wordingOf(was) !== wordingOf(is)) note("~", true, "its description or GraphQL names changed", "wording");
      }
    }
    const kept = new Set([...olds.keys()].map(renamed));
    for (const name of news.keys()) if (!kept.has(name)) noting(of, name)("+", true, "added", "declares");
  };

  if (before.open !== after.open) noting("ontology", "")("~", after.open, `is now ${after.open ? "open" : "closed"}`);
  compare("entity", [before.entities, after.entities], renaming.type.bind(renaming), (was, is, note) => {
    const known = new Set(was.attributes.fields.map(({ name }) => renaming.attribute(is.name, name)));
    for (const option of ["keys", "stable"] as const) {
      const old = was[option].map((name) => renaming.attribute(is.name, name));
      // No stored entity has an attribute that is new.
      compareLists(
        option,
        old,
        is[option],
        sameItems(
          old,
          is[option].filter((name) => known.has(name)),
        ),
        note,
      );
    }
  });
  const former = new Set([...before.relations.keys()].map((name) => renaming.relation(name)));
  compare("relation", [before.relations, after.relations], renaming.relation.bind(renaming), (was, is, note) => {
    for (const option of ["cardinality", "symmetric", "event"] as const)
      if (was[option] !== is[option]) note("~", false, `${option} was ${was[option]}, and is now ${is[option]}`);
    for (const end of ["from", "to"] as const) {
      const old = was[end].map((name) => renaming.type(name));
      const wider = is[end].length === 0 || (old.length > 0 && old.every((name) => is[end].includes(name)));
      compareLists(end, old, is[end], wider, note, "any type");
    }
    const old = was.excludes.map((name) => renaming.relation(name));
    compareLists(
      "excludes",
      old,
      is.excludes,
      sameItems(
        old,
        is.excludes.filter((name) => former.has(name)),
      ),
      note,
    );
  });
  return changes;
}

/** A line for each change. */
export function formatChanges(changes: readonly OntologyChange[]): string {
  return changes.map(({ sign, text, safe }) => `  ${sign} ${text}${safe ? "" : " (needs a migration)"}`).join("\n");
}

function compareAttributes(was: Type, is: Type, renaming: Renaming, note: Note): void {
  const left = new Map(is.attributes.fields.map((field) => [field.name, field]));
  for (const old of was.attributes.fields) {
    const name = renaming.attribute(is.name, old.name);
    const field = left.get(name);
    left.delete(name);
    if (name !== old.name) note("~", false, `attribute ${name} renamed from ${old.name}`);
    if (!field) {
      note("-", false, `attribute ${name} removed`);
      continue;
    }
    const [a, b] = [shapeOf(was.attributes.schema, old.name), shapeOf(is.attributes.schema, name)];
    const [from, to] = [describe(old.type), describe(field.type)];
    const text = from === to ? "has other constraints" : `was ${from}, and is now ${to}`;
    if (!widens(a, b) || !widens(b, a)) note("~", widens(a, b), `attribute ${name} ${text}`);
    else if (old.description !== field.description)
      note("~", true, `attribute ${name} has another description`, "wording");
  }
  for (const name of left.keys()) note("+", true, `attribute ${name} added`);
}

function compareLists(
  option: string,
  was: readonly string[],
  is: readonly string[],
  safe: boolean,
  note: Note,
  empty = "empty",
): void {
  if (!sameItems(was, is))
    note("~", safe, `"${option}" was ${was.join(", ") || empty}, and is now ${is.join(", ") || empty}`);
}

function sameItems(some: readonly string[], others: readonly string[]): boolean {
  return some.every((item) => others.includes(item)) && others.every((item) => some.includes(item));
}

function wordingOf({ description, graphqlName, plural, inverse }: Partial<EntityType & RelationType>): string {
  return JSON.stringify([description, graphqlName, plural, inverse]);
}

function describe(type: ValueType): string {
  if (type.kind === "enum") return `one of ${type.values.join(" | ")}`;
  return type.kind === "list" ? `${type.unique ? "set" : "list"} of ${describe(type.item)}` : type.kind;
}
