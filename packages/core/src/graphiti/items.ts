// What each part of a Graphiti group is to become.
import type { Ontology } from "@erstwhile/ontology";
import { onwards } from "../collections.ts";
import { compareText } from "../fold/statement.ts";
import { LONGEST } from "../ingest/text.ts";
import { fitText, ownLabels, Vocabulary } from "./fit.ts";
import type { EdgeOutline, Element, Outline, SagaOutline } from "./outline.ts";
import type { Findings } from "./report.ts";

/** No ingest takes longer than this. */
const ONE_INGEST = 10 * 60_000;
/** A uuid has to fit in an entity's key. */
const LONGEST_UUID = 400;

interface Item extends Element {
  /** When it was recorded. */
  readonly at: number;
}

export interface Episode extends Item {
  readonly stated: number;
  readonly thread: string | null;
}

export interface Entity extends Item {
  readonly type: string;
  readonly name: string;
  readonly labels: readonly string[];
  /** In the order of their creation. */
  readonly episodes: readonly Episode[];
}

export interface Edge extends Item {
  readonly subject: Entity;
  readonly relation: string;
  readonly object: Entity;
  readonly episodes: readonly Episode[];
  readonly start: number;
  readonly inferred: boolean;
  readonly end: number | null;
  /** When it was given its end or, with none, withdrawn. Null if it has stood as it is since it was created. */
  readonly changedAt: number | null;
}

export interface Items {
  readonly episodes: readonly Episode[];
  readonly entities: readonly Entity[];
  readonly edges: readonly Edge[];
  readonly sagas: readonly SagaOutline[];
}

export function itemsOf(outline: Outline, group: string, ontology: Ontology, findings: Findings): Items {
  const vocabulary = new Vocabulary(ontology);
  const first = [outline.episodes, outline.entities, outline.edges]
    .flat()
    .reduce((least, { createdAt }) => Math.min(least, createdAt ?? least), Number.POSITIVE_INFINITY);
  const timeOf = ({ createdAt, uuid }: Element): number => {
    if (createdAt === null) findings.changed("Items with no created_at, recorded with the earliest", uuid);
    return createdAt ?? (Number.isFinite(first) ? first : 1);
  };

  const sagas = keyed(outline.sagas, findings, (saga) => ({
    ...saga,
    name: fitText(saga.name.trim() || saga.uuid, LONGEST.name, saga.uuid, findings),
  }));
  const episodes = keyed(outline.episodes, findings, (episode): Episode => {
    const { element, uuid, createdAt } = episode;
    const threads = [...new Set(episode.sagas.flatMap((saga) => sagas.get(saga)?.name ?? []))].sort();
    if (threads.length > 1) findings.changed("Episodes of several sagas, put in the thread of the first by name", uuid);
    const at = timeOf(episode);
    return { element, uuid, createdAt, at, stated: episode.validAt ?? at, thread: threads[0] ?? null };
  });
  const among = (uuids: readonly string[]): Episode[] =>
    [...new Set(uuids)].flatMap((uuid) => episodes.get(uuid) ?? []).sort(inOrder);

  const entities = keyed(outline.entities, findings, (entity): Entity | undefined => {
    const { uuid } = entity;
    const labels = ownLabels(entity.labels, group);
    const type = vocabulary.typeOf(labels);
    if (type === undefined) return void findings.setAside("Entities of a type that the ontology lacks", uuid);
    if (entity.name.trim() === "") findings.changed("Entities with no name, named by their uuid", uuid);
    const name = fitText(entity.name.trim() || uuid, LONGEST.name, uuid, findings);
    return { ...entity, at: timeOf(entity), type, name, labels, episodes: among(entity.episodes) };
  });

  const arrivals = [...episodes.values()].sort(inOrder);
  const edges = keyed(outline.edges, findings, (edge): Edge | undefined => {
    const { element, uuid, createdAt, invalidAt: end } = edge;
    const [subject, object] = [entities.get(edge.subject), entities.get(edge.object)];
    if (!subject || !object) {
      return void findings.setAside("Facts about an entity that was set aside, or is in another group", uuid);
    }
    let relation = vocabulary.relationOf(edge.name);
    const misfit = vocabulary.misfit(relation, subject.type, object.type, end !== null);
    if (misfit && !ontology.open) return void findings.setAside(misfit, uuid);
    if (misfit) {
      relation = `GRAPHITI_${relation}`;
      findings.changed(`${misfit}, stored as ${relation}`, uuid);
    } else if (relation !== edge.name) findings.changed("Facts whose relation is now spelled otherwise", uuid);

    const [at, cited] = [timeOf(edge), among(edge.episodes)];
    if (edge.validAt === null) findings.changed("Facts with no valid_at, which start when they were stated", uuid);
    const start = edge.validAt ?? edge.referenceTime ?? cited[0]?.stated ?? at;
    if (end !== null && end <= start) {
      findings.changed("Facts that end before they start, kept with an unknown start and so never valid", uuid);
    }
    const times = { at, start, inferred: edge.validAt === null, end, changedAt: changeOf(edge, at, cited, arrivals) };
    return { element, uuid, createdAt, subject, relation, object, episodes: cited, ...times };
  });

  const threads = new Set(arrivals.map(({ thread }) => thread));
  const told = [...sagas.values()].filter(({ name, uuid }) => {
    if (threads.delete(name)) return true;
    findings.setAside("Sagas with no episode of their own, or with the name of another", uuid);
    return false;
  });
  for (const { uuid } of outline.communities) findings.setAside("Communities, which buildCommunities makes anew", uuid);
  return { episodes: arrivals, entities: [...entities.values()], edges: [...edges.values()], sagas: told };
}

/** Graphiti also stamps `expired_at` on a fact that arrives with its end. That one was never believed to be open. */
function changeOf(
  edge: EdgeOutline,
  at: number,
  cited: readonly Episode[],
  arrivals: readonly Episode[],
): number | null {
  const { expiredAt, invalidAt } = edge;
  if (expiredAt === null) return null;
  if (invalidAt === null) return Math.max(expiredAt, at + 1);
  const [next] = onwards(arrivals, at + 1);
  const sameIngest = cited.length > 0 && expiredAt - at < ONE_INGEST && !(next && next.at <= expiredAt);
  return expiredAt <= at || sameIngest ? null : expiredAt;
}

/** In an order that depends on the data alone, so that every run makes the same plan. */
function keyed<From extends Element, To>(
  elements: readonly From[],
  findings: Findings,
  convert: (element: From) => To | undefined,
): Map<string, To> {
  const items = new Map<string, To>();
  for (const element of elements.toSorted((a, b) => byUuid(a, b) || (a.element < b.element ? -1 : 1))) {
    const { uuid } = element;
    if (uuid.trim() === "" || uuid !== fitText(uuid, LONGEST_UUID, uuid) || items.has(uuid)) {
      findings.setAside("Items whose uuid is missing, repeated or too long (by Neo4j's element id)", element.element);
      continue;
    }
    const item = convert(element);
    if (item) items.set(uuid, item);
  }
  return items;
}

function byUuid(a: Element, b: Element): number {
  return compareText(a.uuid, b.uuid);
}

function inOrder(a: Item, b: Item): number {
  return a.at - b.at || byUuid(a, b);
}
