// Graphiti's callers add entities and facts without naming a type, so these find the type that is meant.
import {
  authorize,
  badInput,
  type Entity,
  type EntityInput,
  type Episode,
  graphitiKey,
  hasRole,
  quoted,
  spellingOf,
  type View,
} from "@erstwhile/core";
import { entityTypeOf } from "@erstwhile/ontology";
import { entityIn } from "./ids.ts";
import type { Found, Session } from "./session.ts";
import { UNTYPED } from "./shapes.ts";

export interface Described {
  readonly name: string;
  readonly uuid?: string | null;
  readonly type?: string | null;
}

export interface Triplet {
  readonly source: Described;
  readonly relation: string;
  readonly sentence: string;
  readonly target: Described;
  readonly validFrom?: string | null;
  readonly validTo?: string | null;
}

const MOST_NAMESAKES = 20;

export async function addTriplet(session: Session, group: string, triplet: Triplet): Promise<Found<Episode>> {
  const { engine } = session;
  const { source, target, ...fact } = triplet;
  const { relations } = engine.ontology;
  const declared = relations.get(spellingOf(fact.relation, [...relations.keys()]) ?? "");
  const view = await engine.graph.view({ group });
  const subject = await entityFor(session, view, source, declared?.from ?? [], "source_node_type");
  const object = await entityFor(session, view, target, declared?.to ?? [], "target_node_type");
  const facts = [{ ...fact, relation: declared?.name ?? fact.relation, subject, object }];
  const { episode } = await engine.addFacts({ group, facts });
  return { row: episode, view: await engine.graph.view({ group }) };
}

/** Makes the entity, or gives the one that has this uuid its new name and summary. */
export async function saveEntity(
  session: Session,
  group: string,
  node: Described & { readonly uuid: string; readonly summary: string },
): Promise<string> {
  const { engine, principal } = session;
  const { name, summary } = node;
  const view = await engine.graph.view({ group });
  const known = await entityIn(engine, view, node.uuid);
  const renamed = known && known.name !== name.trim() ? known : null;
  if (renamed) authorize(principal, "reviewer", [group]);
  const entity = await entityFor(session, view, node, [], "entity_type");
  const fits = entityTypeOf(engine.ontology, entity.type)?.attributes.check({ summary }).problems.length === 0;
  const attributes = summary && fits ? { summary } : null;
  const content = summary && `${name}: ${summary}`;
  const { entities } = await engine.addFacts({ group, content, entities: [{ ...entity, attributes }] });
  if (renamed) await engine.identity.rename({ group, id: renamed.id, name });
  return entities[0] ?? "";
}

/** `allowed` is empty when any type will do. `argument` is how the caller could have named the type. */
async function entityFor(
  session: Session,
  view: View,
  { name, uuid, type }: Described,
  allowed: readonly string[],
  argument: string,
): Promise<EntityInput> {
  const { engine, principal } = session;
  const wanted = type ? [type] : allowed;
  const fits = (entity: Entity): boolean => wanted.length === 0 || wanted.includes(entity.type);
  const known = uuid ? await entityIn(engine, view, uuid) : null;
  const [namesakes] = known
    ? []
    : await engine.graph.entities([{ view, where: { alias: { eq: name } }, first: MOST_NAMESAKES }]);
  const candidates = known ? [known] : (namesakes?.nodes ?? []);

  const fitting = candidates.filter(fits);
  let chosen = (fitting.find((each) => each.type !== UNTYPED) ?? fitting[0])?.type ?? wanted[0] ?? UNTYPED;
  const [untyped, ...others] = candidates.filter((each) => each.type === UNTYPED);
  // As in Graphiti, an entity that had no type takes the first that it needs. A new uuid means another entity.
  if (fitting.length === 0 && untyped && others.length === 0 && (known || !uuid) && hasRole(principal, "reviewer")) {
    await engine.identity.retype({ group: view.group, id: untyped.id, type: chosen });
  } else if (known && !type) chosen = known.type;

  if (known) return { id: known.id, type: chosen, name: known.name };
  if (chosen === UNTYPED && !entityTypeOf(engine.ontology, UNTYPED)) {
    throw badInput(`${quoted(name)} is new, and the ontology has no untyped entities. Give its type as ${argument}.`);
  }
  return { type: chosen, name, key: uuid ? graphitiKey(uuid) : null };
}
