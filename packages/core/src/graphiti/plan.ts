// Puts a Graphiti group back in the order in which it was recorded.
import { createHash } from "node:crypto";
import type { Ontology } from "@erstwhile/ontology";
import { groupBy } from "../collections.ts";
import { Rivalry } from "../fold/rivalry.ts";
import type { Edge, Entity, Episode, Items } from "./items.ts";
import type { SagaOutline } from "./outline.ts";

/** A null episode stands for one that the migration writes, since Graphiti has none that is early enough. */
export type Step = { readonly at: number } & (
  | { readonly kind: "episode"; readonly episode: Episode }
  | { readonly kind: "mention"; readonly entity: Entity; readonly episode: Episode | null; readonly first: boolean }
  | { readonly kind: "claim"; readonly edge: Edge; readonly episode: Episode | null; readonly first: boolean }
  | { readonly kind: "change"; readonly edge: Edge }
  | { readonly kind: "notes"; readonly entity: Entity }
  | { readonly kind: "saga"; readonly saga: SagaOutline }
);

export interface Plan {
  readonly steps: readonly Step[];
  /** For each edge that shares its subject, relation and object with others, all of those edges. */
  readonly siblings: ReadonlyMap<Edge, readonly Edge[]>;
  /** The same for as long as Graphiti's ids and dates are. */
  readonly digest: string;
}

export function planOf({ episodes, entities, edges, sagas }: Items, ontology: Ontology): Plan {
  const steps: Step[] = episodes.map((episode) => ({ kind: "episode", at: episode.at, episode }));
  const firstUse = new Map<Entity, number>();
  const inFacts = new Set<string>();
  for (const edge of edges) {
    for (const end of [edge.subject, edge.object]) {
      firstUse.set(end, Math.min(edge.at, firstUse.get(end) ?? edge.at));
      for (const { uuid } of edge.episodes) inFacts.add(`${uuid}\0${end.uuid}`);
    }
  }
  for (const entity of entities) {
    const born = Math.min(entity.at, firstUse.get(entity) ?? entity.at);
    for (const said of sayings(born, entity.episodes)) {
      // A claim mentions its own ends.
      if (said.first || !inFacts.has(`${said.episode?.uuid}\0${entity.uuid}`))
        steps.push({ kind: "mention", entity, ...said });
    }
  }
  for (const edge of edges) {
    const withdrawnAt = (edge.end === null && edge.changedAt) || Number.POSITIVE_INFINITY;
    for (const said of sayings(edge.at, edge.episodes))
      if (said.at < withdrawnAt) steps.push({ kind: "claim", edge, ...said });
  }
  for (const edge of edges) if (edge.changedAt !== null) steps.push({ kind: "change", at: edge.changedAt, edge });
  // The sort is stable, so within a millisecond an episode comes before its entities, and they before their facts.
  steps.sort((a, b) => a.at - b.at);

  // Summaries have no date, and may tell of anything up to the end.
  const at = (steps.at(-1)?.at ?? 0) + 1;
  for (const entity of entities) steps.push({ kind: "notes", at, entity });
  for (const saga of sagas) steps.push({ kind: "saga", at, saga });
  return { steps, siblings: siblingsOf(edges, new Rivalry(ontology)), digest: digestOf(steps) };
}

/** Something is first said when it is created, and again by each episode that cites it, once that one exists. */
function sayings(at: number, episodes: readonly Episode[]): { at: number; episode: Episode | null; first: boolean }[] {
  const all = (episodes[0]?.at ?? Number.POSITIVE_INFINITY) <= at ? episodes : [null, ...episodes];
  return all.map((episode, index) => ({ at: Math.max(at, episode?.at ?? at), episode, first: index === 0 }));
}

function siblingsOf(edges: readonly Edge[], rivalry: Rivalry): Map<Edge, Edge[]> {
  const triples = groupBy(
    edges.filter(({ relation }) => !rivalry.ruleOf(relation).event),
    ({ subject, relation, object }) => rivalry.between(subject.uuid, relation, object.uuid).triple,
  );
  return new Map([...triples.values()].flatMap((same) => (same.length > 1 ? same.map((edge) => [edge, same]) : [])));
}

function digestOf(steps: readonly Step[]): string {
  const hash = createHash("sha256");
  for (const step of steps) {
    const edge = "edge" in step ? [step.edge.uuid, step.edge.start, step.edge.end] : [];
    const entity = "entity" in step && step.entity.uuid;
    hash.update(JSON.stringify([step.kind, step.at, edge, entity, "episode" in step && step.episode?.uuid]));
  }
  return hash.digest("base64url");
}
