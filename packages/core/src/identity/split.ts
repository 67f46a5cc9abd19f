import { groupBy, present } from "../collections.ts";
import { badInput, ErstwhileError, quoted } from "../errors.ts";
import type { Workshop } from "../ledger/ledger.ts";
import type { MentionRow, Review } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import { Clusters } from "./clusters.ts";
import { Act } from "./manual.ts";
import { joins } from "./merge-decision.ts";
import { newOrigin } from "./origin.ts";
import { keysOf, mentionCount, survivorOf } from "./profile.ts";
import { regroup } from "./regroup.ts";
import { replay } from "./replay.ts";

export interface Split {
  readonly decision: string;
  /** The entity that the mentions now make. */
  readonly entity: string;
  /** The entity that they left. */
  readonly rest: string;
}

/** Makes some of an entity's mentions an entity of their own, which is never merged back automatically. */
export async function splitEntity(ids: readonly string[], review: Review, workshop: Workshop): Promise<Split> {
  const { draft } = workshop;
  const mentions = await mentionsOfOneEntity(ids, workshop);
  const { entity } = present(mentions[0]);
  const clusters = await Clusters.load([entity], workshop);
  const home = present(clusters.homes.get(entity));
  if (mentions.length === mentionCount(home.origins))
    throw badInput("These are all of the entity's mentions. Leave at least one with it.");

  const act = new Act(clusters, review, workshop);
  const leaving = new Set<string>();
  const staying: string[] = [];
  for (const [id, some] of groupBy(mentions, ({ origin }) => origin)) {
    const origin = present(clusters.origins.get(id));
    const half = some.length === origin.mentions ? origin : { ...newOrigin(draft.nextId()), named: origin.named };
    leaving.add(half.id);
    if (half === origin) continue;
    clusters.add(half, home);
    for (const mention of some) clusters.edit(mention, { origin: half.id });
    act.decide(id, half.id, "REJECTED", "SPLIT");
    staying.push(id);
  }

  const others = [...clusters.origins.values()].filter(({ id, mentions }) => !leaving.has(id) && mentions > 0);
  const kept = new Set(keysOf(others));
  const shared = mentions.find(({ key }) => key !== null && kept.has(key))?.key;
  if (shared) throw badInput(`Mentions with the key ${quoted(shared)} are one entity. Split off all of them, or none.`);

  const first = present([...leaving][0]);
  const rest = staying[0] ?? present(others.find(({ id }) => id === entity) ?? others[0]).id;
  if (staying.length === 0) act.decide(rest, first, "REJECTED");
  for (const link of [...clusters.decisions.values()].filter(joins)) {
    if (leaving.has(link.leftOrigin) === leaving.has(link.rightOrigin)) continue;
    act.reject(link);
    // What only a shared name had joined is resolved again. All else stays as one, though it hung on what leaves.
    if (link.rule !== "NAME") staying.push(leaving.has(link.leftOrigin) ? link.rightOrigin : link.leftOrigin);
  }
  await replay(clusters, workshop);
  act.join([...leaving]);
  act.join(staying);
  await regroup(clusters, workshop);
  return { decision: act.id, entity: await survivorOf(first, draft), rest: await survivorOf(rest, draft) };
}

async function mentionsOfOneEntity(ids: readonly string[], { draft }: Workshop): Promise<MentionRow[]> {
  const mentions = await Promise.all(
    [...new Set(ids)].map(async (id) => {
      const [mention] = await draft.find("mentions", { index: "key", where: { id, recordedTo: FOREVER } });
      if (!mention) throw new ErstwhileError("NOT_FOUND", `This group has no mention with the id ${quoted(id)}.`);
      return mention;
    }),
  );
  if (new Set(mentions.map(({ entity }) => entity)).size !== 1) throw badInput("Give some mentions of one entity.");
  return mentions;
}
