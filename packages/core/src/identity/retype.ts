import { type EntityType, entityTypeOf, relationTypeOf, suggest } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import { badInput, quoted } from "../errors.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { MentionRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { Clusters } from "./clusters.ts";
import { keyHandle } from "./handles.ts";
import { noSuchEntity } from "./manual.ts";
import { standingClaims } from "./move-mentions.ts";
import { NAME_ATTRIBUTE } from "./name-attribute.ts";
import { keysOf } from "./profile.ts";
import { regroup } from "./regroup.ts";

/** Gives an entity another type, and looks for its match among the entities of that type. */
export async function retypeEntity(id: string, label: string, workshop: Workshop): Promise<void> {
  const { draft, ontology } = workshop;
  const type = entityTypeOf(ontology, checkText(label, "type", LONGEST.label));
  if (!type)
    throw badInput(`The ontology has no entity type ${quoted(label)}.${suggest(label, ontology.entities.keys())}`);
  const clusters = await Clusters.load([id], workshop);
  const home = clusters.homes.get(id);
  if (!home) throw noSuchEntity(id);
  if (home.type === type.name) return;

  const mentions = await draft.find("mentions", { index: "byEntity", where: { entity: home.id, recordedTo: FOREVER } });
  await refuseMisfits(mentions, type, workshop);
  for (const key of keysOf(home.origins)) {
    const [taken] = await draft.find("handles", {
      index: "key",
      where: { handle: keyHandle(type.name, key) },
      limit: 1,
    });
    if (taken) throw badInput(`The key ${quoted(key)} already belongs to the ${type.name} ${taken.entity}.`);
  }
  for (const origin of home.origins) clusters.retyped.set(origin.id, type.name);
  for (const mention of mentions) clusters.edit(mention, { type: type.name });
  clusters.loosened.add(home.id);
  await regroup(clusters, workshop);
}

async function refuseMisfits(mentions: readonly MentionRow[], type: EntityType, workshop: Workshop): Promise<void> {
  const own = new Set(mentions.map(({ id }) => id));
  for (const claim of await standingClaims(mentions, workshop.draft)) {
    const { relation, subjectMention, objectMention, attributes } = claim;
    if (relation === NAME_ATTRIBUTE) continue;
    if (objectMention === null) {
      const [problem] = type.attributes.check({ [relation]: attributes.value }).problems;
      if (problem) throw badInput(`Its attribute ${quoted(relation)} does not fit ${type.name}: ${problem.message}`);
      continue;
    }
    const declared = present(relationTypeOf(workshop.ontology, relation));
    for (const [end, mention] of [
      ["from", subjectMention],
      ["to", objectMention],
    ] as const) {
      if (!own.has(mention) || declared[end].length === 0 || declared[end].includes(type.name)) continue;
      throw badInput(
        `It has a ${relation} fact, which goes ${end} ${declared[end].join(" or ")}, not ${type.name}. Retract that fact first.`,
      );
    }
  }
}
