// What a model that never errs would answer to each of Graphiti's prompts.

type Attributes = Readonly<Record<string, unknown>>;

export interface ScriptedEntity {
  readonly name: string;
  /** One of the call's `entity_types`. */
  readonly type?: string;
  readonly attributes?: Attributes;
  readonly summary?: string;
}

export interface ScriptedFact {
  readonly subject: string;
  readonly relation: string;
  readonly object: string;
  readonly sentence: string;
  readonly validAt?: string;
  readonly invalidAt?: string;
  readonly attributes?: Attributes;
  /** The sentences of the facts that it contradicts, should Graphiti offer them as candidates. */
  readonly contradicts?: readonly string[];
}

export interface Reading {
  readonly entities: readonly ScriptedEntity[];
  readonly facts: readonly ScriptedFact[];
}

/** What an episode says, given its text. */
export type Script = (content: string) => Reading;

export class Answers {
  readonly #script: Script;
  /** As last read, since the later prompts of an ingest give only a name or a sentence. */
  readonly #entities = new Map<string, ScriptedEntity>();
  readonly #facts = new Map<string, ScriptedFact>();

  constructor(script: Script) {
    this.#script = script;
  }

  /** `schema` is the name of the response model. */
  to(schema: string, prompt: string): unknown {
    // Examples later in a prompt use the same tags, so the first is the input.
    const tag = (name: string): string =>
      new RegExp(`^ *<(${name})>.*\n([^]*?)\n *</\\1>`, "m").exec(prompt)?.[2] ?? "";
    switch (schema) {
      case "ExtractedEntities":
      case "CombinedExtraction": {
        const types = [...tag("ENTITY TYPES").matchAll(/'entity_type_id': (\d+), 'entity_type_name': '(\w+)'/g)];
        const idOf = (type?: string): number => Number(types.find((found) => found[2] === type)?.[1] ?? 0);
        const { entities, facts } = this.#read(tag("CURRENT MESSAGES?|TEXT|JSON"));
        const extracted_entities = entities.map(({ name, type }) => ({ name, entity_type_id: idOf(type) }));
        return schema === "ExtractedEntities"
          ? { extracted_entities }
          : { extracted_entities, edges: facts.map(edgeOf) };
      }
      case "NodeResolutions": {
        const known: { candidate_id: number; name: string }[] = JSON.parse(tag("EXISTING ENTITIES"));
        const asked: { id: number; name: string }[] = JSON.parse(tag("ENTITIES"));
        const same = (name: string): number => known.find((one) => one.name === name)?.candidate_id ?? -1;
        return { entity_resolutions: asked.map(({ id, name }) => ({ id, name, duplicate_candidate_id: same(name) })) };
      }
      case "ExtractedEdges":
        return { edges: this.#read(tag("CURRENT_MESSAGE")).facts.map(edgeOf) };
      case "EdgeDuplicate": {
        const sentence = tag("NEW FACT");
        const existing = listed(tag("EXISTING FACTS"));
        const contradicts = this.#facts.get(sentence)?.contradicts ?? [];
        const candidates = [...existing, ...listed(tag("FACT INVALIDATION CANDIDATES"))];
        return {
          duplicate_facts: existing.filter(([, other]) => other === sentence).map(([index]) => index),
          contradicted_facts: candidates.filter(([, other]) => contradicts.includes(other)).map(([index]) => index),
        };
      }
      case "EdgeTimestamps":
        return { valid_at: null, invalid_at: null };
      case "BatchEdgeTimestamps": {
        const asked: { fact: string }[] = JSON.parse(tag("FACTS"));
        const facts = asked.map(({ fact }) => this.#facts.get(fact));
        return {
          timestamps: facts.map((fact) => ({ valid_at: fact?.validAt ?? null, invalid_at: fact?.invalidAt ?? null })),
        };
      }
      case "SummarizedEntities": {
        const asked: { name: string }[] = JSON.parse(tag("ENTITIES"));
        return { summaries: asked.map(({ name }) => ({ name, summary: this.#entities.get(name)?.summary ?? name })) };
      }
      case "SagaSummary":
        return { summary: "The story so far." };
      default: {
        // Any other schema is one of the caller's own entity or edge types.
        const [, , name = ""] = /'name': (['"])(.*?)\1/.exec(tag("ENTITY")) ?? [];
        return (this.#entities.get(name) ?? this.#facts.get(tag("FACT")))?.attributes ?? {};
      }
    }
  }

  #read(content: string): Reading {
    const reading = this.#script(content);
    for (const entity of reading.entities) this.#entities.set(entity.name, entity);
    for (const fact of reading.facts) this.#facts.set(fact.sentence, fact);
    return reading;
  }
}

function edgeOf({ subject, relation, object, sentence, validAt, invalidAt }: ScriptedFact): object {
  return {
    source_entity_name: subject,
    target_entity_name: object,
    relation_type: relation,
    fact: sentence,
    valid_at: validAt ?? null,
    invalid_at: invalidAt ?? null,
  };
}

/** The list is Python's `repr`, not JSON. */
function listed(text: string): (readonly [index: number, sentence: string])[] {
  return [...text.matchAll(/'idx': (\d+), 'fact': (['"])(.*?)\2[,}]/g)].map((found) => [
    Number(found[1]),
    found[3] ?? "",
  ]);
}
