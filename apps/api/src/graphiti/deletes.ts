import { authorize } from "@erstwhile/core";
import { findEpisode, findFact } from "./ids.ts";
import type { Session } from "./session.ts";

/** A retraction. In Graphiti too, the words stay in the episodes that stated them. */
export async function deleteFact(session: Session, uuid: string, group?: string | null): Promise<void> {
  const { row, view } = await findFact(session, uuid, { group });
  await session.engine.retractFact({ group: view.group, id: row.id });
}

/** An erasure, since whoever deletes an episode expects its text to be gone. */
export async function deleteEpisode(session: Session, uuid: string, group?: string | null): Promise<void> {
  const { row, view } = await findEpisode(session, uuid, { group });
  await session.engine.forgetting.eraseEpisode({ group: view.group, id: row.id });
}

/** A group that is refused spares them all. */
export async function deleteGroups({ engine, principal }: Session, groups: readonly string[]): Promise<void> {
  authorize(principal, "admin", groups);
  for (const group of new Set(groups)) await engine.forgetting.eraseGroup({ group });
}
