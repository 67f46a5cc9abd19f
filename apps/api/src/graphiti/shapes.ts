// Rows in the shapes of Graphiti's API. Each interface picks the fields that its counterpart has.
import {
  BEGINNING,
  type Engine,
  type Entity,
  type Episode,
  type Fact,
  FOREVER,
  formatMoment,
  madeAt,
  sentenceOf,
} from "@erstwhile/core";
import type { Attributes } from "@erstwhile/ontology";
import { uuidOfEpisode, uuidOfFact, uuidsOfEntities } from "./ids.ts";
import type { Found } from "./session.ts";

/** Graphiti's label for every entity, and so the type of one that has no other. */
export const UNTYPED = "Entity";
const EPISODES_A_FACT = 20;
const SOURCES = { TEXT: "text", MESSAGE: "message", JSON: "json", FACTS: "fact_triple" } as const;

export interface Edge {
  readonly uuid: string;
  readonly name: string;
  readonly fact: string;
  readonly source_node_uuid: string;
  readonly target_node_uuid: string;
  readonly group_id: string;
  readonly created_at: string | null;
  readonly valid_at: string | null;
  readonly invalid_at: string | null;
  readonly expired_at: string | null;
  readonly reference_time: string | null;
  readonly episodes: readonly string[];
  readonly attributes: Attributes;
}

export interface Node {
  readonly uuid: string;
  readonly name: string;
  readonly labels: readonly string[];
  readonly created_at: string | null;
  readonly summary: string;
  readonly group_id: string;
  readonly attributes: Attributes;
}

export interface EpisodeShape {
  readonly uuid: string;
  readonly name: string;
  readonly group_id: string;
  readonly content: string;
  readonly source: string;
  readonly source_description: string;
  readonly created_at: string | null;
  readonly valid_at: string | null;
  readonly status: Episode["status"];
}

/** As Python writes a time: before 3.11 it could not read a final Z. */
export function timeOf(at: number | undefined): string | null {
  if (at === undefined || at === BEGINNING || at === FOREVER) return null;
  return formatMoment(at).replace(/(\.000)?Z$/, "+00:00");
}

export async function edgesOf(engine: Engine, facts: readonly Found<Fact>[]): Promise<Edge[]> {
  const { graph } = engine;
  const ends = facts.flatMap(({ row, view }) => [row.subject, row.object].map((id) => ({ view, id })));
  const unworded = ends.filter((_, at) => facts[at >> 1]?.row.sentence === null);
  const [uuids, named, versions, episodes] = await Promise.all([
    uuidsOfEntities(engine, ends),
    graph.entitiesById(unworded),
    graph.factVersions(facts.map(({ row, view }) => ({ view, id: row.id, first: 1 }))),
    graph.factEpisodes(facts.map(({ row, view }) => ({ view, id: row.id, first: EPISODES_A_FACT }))),
  ]);
  const names = new Map(unworded.map(({ id }, at) => [id, named[at]?.name]));
  return facts.map(({ row, view }, at): Edge => {
    const cited = episodes[at]?.nodes.toReversed() ?? [];
    return {
      uuid: uuidOfFact({ row, view }),
      name: row.relation,
      fact: sentenceOf(row, names.get(row.subject) ?? "", names.get(row.object) ?? ""),
      source_node_uuid: uuids[2 * at] ?? row.subject,
      target_node_uuid: uuids[2 * at + 1] ?? row.object,
      group_id: view.group,
      created_at: timeOf(versions[at]?.nodes[0]?.recordedFrom),
      valid_at: timeOf(row.validFrom),
      invalid_at: timeOf(row.until),
      // Clients take a null here to mean that the fact holds.
      expired_at: row.until <= view.asOf ? timeOf(row.recordedFrom) : null,
      reference_time: timeOf(cited[0]?.referenceTime),
      episodes: cited.map((episode) => uuidOfEpisode({ row: episode, view })),
      attributes: row.attributes,
    };
  });
}

export async function nodesOf(engine: Engine, entities: readonly Found<Entity>[]): Promise<Node[]> {
  const requests = entities.map(({ row, view }) => ({ view, id: row.id, entity: row }));
  const [uuids, summaries, attributes] = await Promise.all([
    uuidsOfEntities(engine, requests),
    engine.graph.summaries(requests),
    engine.graph.attributes(requests),
  ]);
  return entities.map(({ row, view }, at) => ({
    uuid: uuids[at] ?? row.id,
    name: row.name,
    labels: [...new Set([UNTYPED, row.type])],
    created_at: timeOf(madeAt(row.id)),
    summary: summaries[at] ?? "",
    group_id: view.group,
    attributes: attributes[at] ?? {},
  }));
}

export function episodeOf({ row, view }: Found<Episode>): EpisodeShape {
  return {
    uuid: uuidOfEpisode({ row, view }),
    name: row.name ?? "",
    group_id: view.group,
    // Graphiti keeps who spoke in the text itself.
    content: row.role === null ? row.content : `${row.speaker ?? ""}(${row.role}): ${row.content}`,
    source: SOURCES[row.source],
    source_description: row.sourceDescription ?? "",
    created_at: timeOf(row.recordedAt),
    valid_at: timeOf(row.referenceTime),
    status: row.status,
  };
}
