import type { Ontology, RelationType } from "./ontology.ts";
import { OntologyError, type Report } from "./ontology-error.ts";
import { Options } from "./options.ts";
import { readEntityType } from "./read-entity-type.ts";
import { readRelationType } from "./read-relation-type.ts";
import { show } from "./values.ts";

type ReportOn = (name: string) => Report;

/** Checks a definition, and throws an OntologyError that lists every mistake in it. */
export function ontologyFromJson(value: unknown): Ontology {
  const mistakes = new Set<string>();
  const onEntity: ReportOn = (name) => (mistake) => mistakes.add(`Entity type ${show(name)}: ${mistake}`);
  const onRelation: ReportOn = (name) => (mistake) => mistakes.add(`Relation ${show(name)}: ${mistake}`);

  const options = new Options(value, ["open", "entities", "relations"], (text) => mistakes.add(`Top level: ${text}`));
  const open = options.flag("open");
  const entityDefinitions = options.definitions("entities");
  const relationDefinitions = options.definitions("relations");
  if (!open && entityDefinitions.size === 0 && mistakes.size === 0) {
    options.report('"entities" is empty, so nothing could be stored. Declare a type, or set "open" to true.');
  }
  const declared = { entities: new Set(entityDefinitions.keys()), relations: new Set(relationDefinitions.keys()) };
  checkNames(declared.entities, onEntity);
  checkNames(declared.relations, onRelation);

  const entities = [...entityDefinitions].map(([name, it]) => readEntityType(name, it, onEntity(name)));
  const written = [...relationDefinitions].map(([name, it]) => readRelationType(name, it, declared, onRelation(name)));
  const relations = written.map((relation) => withMutualExclusions(relation, written, onRelation(relation.name)));
  if (mistakes.size > 0) throw new OntologyError([...mistakes]);
  return {
    open,
    entities: new Map(entities.map((type) => [type.name, type])),
    relations: new Map(relations.map((type) => [type.name, type])),
  };
}

function checkNames(names: Iterable<string>, reportOn: ReportOn): void {
  const seen = new Map<string, string>();
  for (const name of names) {
    if (name === "" || name !== name.trim() || /\p{Cc}/u.test(name)) {
      reportOn(name)("a name cannot be empty, start or end with a space, or hold a control character. Rename it.");
    }
    const folded = name.normalize().toLowerCase();
    const twin = seen.get(folded);
    if (twin !== undefined) reportOn(name)(`differs from ${show(twin)} only in case. Rename or remove one of them.`);
    seen.set(folded, name);
  }
}

function withMutualExclusions(relation: RelationType, all: readonly RelationType[], report: Report): RelationType {
  const excluded = all.filter((other) => relation.excludes.includes(other.name));
  for (const { name } of excluded.filter((other) => other.event)) {
    report(`"excludes" names ${show(name)}, but an event has no rivals. Remove it from the list.`);
  }
  const excluding = all.filter((other) => other.excludes.includes(relation.name));
  return { ...relation, excludes: [...new Set([...excluded, ...excluding].map(({ name }) => name))].sort() };
}
