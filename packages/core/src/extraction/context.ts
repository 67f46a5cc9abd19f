// What the graph already knows about a text. Its size and its cost are bounded, whatever the group holds.
import { groupBy } from "../collections.ts";
import { believed } from "../graph/recorded-time.ts";
import type { Entity, Fact } from "../graph/results.ts";
import type { View } from "../graph/view.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import type { Parts } from "../parts.ts";
import { namedIn } from "./named.ts";

const MOST_NAMED = 20;
const MOST_FACTS = 30;
const FACTS_OF_ONE = 12;
/** Of those that only earlier texts name, the last few are what a pronoun may mean, and only they bring their facts. */
const MOST_RECALLED = 4;
const MOST_HUBS = 5;

export interface KnownEntity extends Omit<Entity, "id"> {
  /** What the model calls it: its name, numbered if a namesake is listed too. */
  readonly label: string;
  /** The caller's key of a numbered entity, which is never shown to the model. */
  readonly key: string | null;
  /** The spelling that the text has, when that is not its name. */
  readonly alias?: string;
}

export interface Context {
  readonly entities: readonly KnownEntity[];
  readonly facts: readonly (readonly [subject: string, relation: string, object: string])[];
}

/** Entities that `text` names come before those that only `before` does. */
export async function contextOf(text: string, before: string, view: View, parts: Parts): Promise<Context> {
  const { graph, store } = parts;
  const reader = store.read(view.group);
  const [here, earlier] = await Promise.all([namedIn(text, reader, view), namedIn(before, reader, view)]);
  const normal = normaliseName(before);
  const latest = earlier.whole.toSorted((a, b) => normal.lastIndexOf(b.normalName) - normal.lastIndexOf(a.normalName));
  const inText = [...here.whole, ...here.begun];
  const aliases = groupBy([...inText, ...latest], ({ entity }) => entity);
  const named = [...aliases.keys()].slice(0, MOST_NAMED);
  const withFacts = new Set(inText.map(({ entity }) => entity)).size + MOST_RECALLED;
  const facts = await factsOf(named.slice(0, withFacts), view, parts);
  const ids = new Set([...named, ...facts.flatMap(({ subject, object }) => [subject, object])]);
  const found = (await graph.entitiesById([...ids].map((id) => ({ view, id })))).filter((entity) => entity !== null);

  const namesakes = [...groupBy(found, ({ type, name }) => `${type}\n${normaliseName(name)}`).values()];
  const keyRows = await reader.find(
    "entityKeys",
    namesakes
      .flatMap((all) => (all.length > 1 ? all : []))
      .map(({ id }) => ({ index: "key", where: { entity: id, ...believed(view) }, limit: 1 })),
  );
  const keys = new Map(keyRows.flat().map(({ entity, key }) => [entity, key]));
  let numbered = 0;
  const entities = found.map((entity): KnownEntity & Entity => {
    const key = keys.get(entity.id) ?? null;
    const spelling = aliases.get(entity.id)?.[0];
    const alias = spelling?.normalName === normaliseName(entity.name) ? undefined : spelling?.name;
    return { ...entity, key, alias, label: key === null ? entity.name : `${entity.name} #${++numbered}` };
  });
  const labels = new Map(entities.map(({ id, label }) => [id, label]));
  return {
    entities,
    facts: facts.flatMap((fact) => {
      const [subject, object] = [labels.get(fact.subject), labels.get(fact.object)];
      // An erasure removes entities from every view, even between two reads.
      return subject && object ? [[subject, fact.relation, object] as const] : [];
    }),
  };
}

/** Facts between two named entities, then each entity's latest in turn, so that a hub crowds out no other. */
async function factsOf(named: readonly string[], view: View, { graph }: Parts): Promise<Fact[]> {
  const own = await graph.facts(named.map((entity) => ({ view, where: { entity }, first: FACTS_OF_ONE })));
  // Only a fact between two hubs can be missing from both of their pages.
  const hubs = named.filter((_, position) => own[position]?.hasNextPage).slice(0, MOST_HUBS);
  const pairs = hubs.flatMap((subject) => hubs.flatMap((object) => (subject === object ? [] : { subject, object })));
  const between = await graph.facts(pairs.map((where) => ({ view, where, first: FACTS_OF_ONE })));
  const ranked = [...between, ...own]
    .flatMap(({ nodes }) => nodes.map((fact, rank) => ({ fact, rank })))
    .map(({ fact, rank }) => ({
      fact,
      rank: named.includes(fact.subject) && named.includes(fact.object) ? rank : FACTS_OF_ONE + rank,
    }))
    .sort((a, b) => a.rank - b.rank);
  const triples = new Map(ranked.map(({ fact }) => [`${fact.subject} ${fact.object} ${fact.relation}`, fact]));
  return [...triples.values()].slice(0, MOST_FACTS);
}
