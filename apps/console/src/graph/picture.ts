import type { FactLineFragment, GraphEntityFragment } from "../api/generated.ts";
import { humanise, shorten } from "../ui/words.ts";

export interface Subgraph {
  readonly entities: readonly GraphEntityFragment[];
  readonly facts: readonly FactLineFragment[];
}

export interface PictureNode {
  readonly id: string;
  readonly label: string;
  readonly colour: string;
  readonly centre: boolean;
  /** None of its facts holds on the date. */
  readonly faded: boolean;
}

/** All the facts between two entities, drawn as one line. */
export interface PictureEdge {
  readonly id: string;
  readonly source: string;
  readonly target: string;
  readonly label: string;
  readonly facts: readonly string[];
  readonly forward: boolean;
  readonly backward: boolean;
  readonly faded: boolean;
  readonly disputed: boolean;
}

export interface Picture {
  readonly nodes: readonly PictureNode[];
  readonly edges: readonly PictureEdge[];
}

export interface Look {
  colourOf(entity: GraphEntityFragment): string;
  isSymmetric(relation: string): boolean;
}

const LONGEST_LABEL = 42;

/** Several subgraphs as one. */
export function union(parts: readonly Subgraph[]): Subgraph {
  const distinct = <Each extends { id: string }>(all: Each[]): Each[] => [
    ...new Map(all.map((each) => [each.id, each])).values(),
  ];
  return {
    entities: distinct(parts.flatMap(({ entities }) => entities)),
    facts: distinct(parts.flatMap(({ facts }) => facts)),
  };
}

/** `ends` is the centre of a neighborhood, or the two ends of some paths. */
export function toPicture({ entities, facts }: Subgraph, ends: readonly string[], look: Look): Picture {
  const holding = new Set(facts.filter(holds).flatMap((fact) => [fact.subject.id, fact.object.id]));
  const nodes = entities.map((entity) => ({
    id: entity.id,
    label: shorten(entity.name, LONGEST_LABEL),
    colour: look.colourOf(entity),
    centre: ends.includes(entity.id),
    faded: !ends.includes(entity.id) && !holding.has(entity.id),
  }));

  const pairs = new Map<string, { source: string; target: string; members: FactLineFragment[] }>();
  for (const fact of [...facts.filter(holds), ...facts.filter((other) => !holds(other))]) {
    const [a, b] = [fact.subject.id, fact.object.id];
    const [source, target] = a < b ? [a, b] : [b, a];
    const id = `${source}~${target}`;
    const pair = pairs.get(id) ?? { source, target, members: [] };
    pair.members.push(fact);
    pairs.set(id, pair);
  }
  const edges = [...pairs].map(([id, { source, target, members }]) => {
    // The arrow belongs to the relation that the label names.
    const relation = members[0]?.relation ?? "";
    const directed = look.isSymmetric(relation) ? [] : members.filter((fact) => fact.relation === relation);
    return {
      id,
      source,
      target,
      label: shorten(humanise(relation), LONGEST_LABEL) + (members.length > 1 ? ` +${members.length - 1}` : ""),
      facts: members.map((fact) => fact.id),
      forward: directed.some((fact) => fact.object.id === target),
      backward: directed.some((fact) => fact.object.id !== target),
      faded: !members.some(holds),
      disputed: members.some((fact) => fact.disputed),
    };
  });
  return { nodes, edges };
}

function holds(fact: FactLineFragment): boolean {
  return fact.validity === "VALID";
}
