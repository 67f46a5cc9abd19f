import { type DecisionRow, type Engine, FOREVER, type Reader, type Verdict } from "@erstwhile/core";
import { DEMO_GROUP, keyOf } from "./scene.ts";

/** A verdict on a decision that a scene led to. */
export interface Ruling {
  readonly date: string;
  /** The scene's date. */
  readonly scene: string;
  /** A name on one side of a merge, or the relation of an invalidation. */
  readonly about: string;
  /** Words in the quote of an invalidation's winner. */
  readonly quoting?: string;
  readonly verdict: Verdict;
  readonly by: string;
  readonly note: string;
}

/** The engine makes the decisions, so a ruling on one that it did not make is passed over. */
export async function rule(ruling: Ruling, engine: Engine, reader: Reader): Promise<void> {
  const { scene, verdict, by, note } = ruling;
  const [[episode] = []] = await reader.find("episodes", [{ index: "byKey", where: { key: keyOf(scene) } }]);
  if (!episode) return;
  const where = { episode: episode.id, recordedTo: FOREVER };
  const [decisions = []] = await reader.find("decisions", [{ index: "byEpisode", where }]);
  for (const decision of decisions) {
    if (!(await isAbout(decision, ruling, reader))) continue;
    await engine.reviews.review({ group: DEMO_GROUP, id: decision.id, verdict, by, note });
    return;
  }
}

async function isAbout(decision: DecisionRow, { about, quoting = "" }: Ruling, reader: Reader): Promise<boolean> {
  const { leftOrigin, rightOrigin, winnerClaim } = decision;
  if (leftOrigin !== null && rightOrigin !== null) {
    const where = { origin: { in: [leftOrigin, rightOrigin] } };
    const [mentions = []] = await reader.find("mentions", [{ index: "byOrigin", where }]);
    return mentions.some(({ name }) => name === about);
  }
  const [[claim] = []] = await reader.find("claims", [{ index: "key", where: { id: winnerClaim ?? "" } }]);
  return claim?.relation === about && (claim.quote ?? "").includes(quoting);
}
