import { diffOntologies, type Ontology, type Renames, Renaming, suggest } from "@erstwhile/ontology";
import { badInput, quoted } from "../errors.ts";

/** What a migration has to look at. Types and relations go by their new names. */
export class Plan {
  readonly before: Ontology;
  readonly after: Ontology;
  readonly renaming: Renaming;
  readonly renames: Renames;
  readonly #types = new Set<string>();
  readonly #relations = new Set<string>();

  constructor(before: Ontology, after: Ontology, renames: Renames) {
    this.before = before;
    this.after = after;
    this.renames = renames;
    this.renaming = new Renaming(renames);
    for (const { of, name, wording } of diffOntologies(before, after, renames))
      if (!wording && of !== "ontology") (of === "entity" ? this.#types : this.#relations).add(name);
    // The diff does not see what an open ontology left undeclared.
    for (const [, to] of renames.types ?? []) this.#types.add(to);
    for (const [, to] of renames.relations ?? []) this.#relations.add(to);
    for (const [owner] of renames.attributes ?? []) this.#types.add(owner);
    // A fact that another had excluded reopens when that one goes.
    const changed = new Set(this.#relations);
    for (const { name, excludes } of before.relations.values()) {
      if (excludes.some((other) => changed.has(this.renaming.relation(other))))
        this.#relations.add(this.renaming.relation(name));
    }
  }

  changesType(name: string): boolean {
    return this.#types.has(name);
  }

  changesRelation(name: string): boolean {
    return this.#relations.has(name);
  }
}

/** Refuses renames that name nothing, or that would put two attributes' values in one place. */
export function checkRenames(before: Ontology, after: Ontology, renames: Renames): void {
  const renaming = new Renaming(renames);
  const check = (what: string, pairs: Renames["types"] = [], was: string[] | null, is: string[] | null): void => {
    for (const [from, to] of pairs) {
      if (was && !was.includes(from))
        throw badInput(`The stored ontology has no ${what} ${quoted(from)}.${suggest(from, was)}`);
      if (is && !is.includes(to)) throw badInput(`The new ontology has no ${what} ${quoted(to)}.${suggest(to, is)}`);
      if (pairs.filter(([other]) => other === from).length > 1)
        throw badInput(`The ${what} ${quoted(from)} is renamed more than once.`);
    }
  };
  for (const [what, kind, pairs] of [
    ["entity type", "entities", renames.types],
    ["relation", "relations", renames.relations],
  ] as const) {
    check(what, pairs, before.open ? null : [...before[kind].keys()], [...after[kind].keys()]);
  }

  for (const owner of new Set(renames.attributes?.map(([name]) => name))) {
    const is = after.entities.get(owner) ?? after.relations.get(owner);
    if (!is) throw badInput(`The new ontology has no entity type or relation ${quoted(owner)}. Use its new name.`);
    const olds = [
      ...[...before.entities.values()].filter(({ name }) => renaming.type(name) === owner),
      ...[...before.relations.values()].filter(({ name }) => renaming.relation(name) === owner),
    ].map(({ attributes }) => attributes.fields.map(({ name }) => name));
    const pairs = (renames.attributes ?? []).flatMap(([name, from, to]) =>
      name === owner ? [[from, to] as const] : [],
    );
    const declared = is.attributes.fields.map(({ name }) => name);
    check(`${owner} attribute`, pairs, olds.length === 0 && before.open ? null : olds.flat(), declared);
    for (const names of [...olds, pairs.map(([from]) => from)]) {
      const renamed = names.map((name) => renaming.attribute(owner, name));
      const twice = renamed.find((name, place) => renamed.indexOf(name) !== place);
      if (twice !== undefined) throw badInput(`Two attributes of ${owner} would both be named ${quoted(twice)}.`);
    }
  }
}
