import type { Attributes } from "@erstwhile/ontology";
import type { Step } from "./plan.ts";
import type { GraphitiSource } from "./source.ts";

/** A transaction ends at the first change of millisecond after this many steps, or at the most that a commit holds. */
const USUAL_STEPS = 200;
const MOST_STEPS = 1000;

/** The steps of one transaction, with the text that they need, by uuid. */
export interface Page {
  readonly steps: readonly Step[];
  readonly episodes: ReadonlyMap<string, Attributes>;
  readonly entities: ReadonlyMap<string, Attributes>;
  readonly edges: ReadonlyMap<string, Attributes>;
  readonly summaries: ReadonlyMap<string, string>;
}

export async function pageFrom(first: number, all: readonly Step[], source: GraphitiSource): Promise<Page> {
  let end = Math.min(first + USUAL_STEPS, all.length);
  while (end < first + MOST_STEPS && end < all.length && all[end]?.at === all[end - 1]?.at) end++;
  const steps = all.slice(first, end);
  const noted = steps.flatMap((step) => (step.kind === "notes" ? step.entity : []));
  const born = steps.flatMap((step) => (step.kind === "mention" && step.first ? step.entity : []));
  const [episodes, entities, edges, summaries] = await Promise.all([
    source.properties(
      "episode",
      steps.flatMap((step) => (step.kind === "episode" ? step.episode : [])),
    ),
    source.properties("entity", [...born, ...noted]),
    source.properties(
      "edge",
      steps.flatMap((step) => ("edge" in step ? step.edge : [])),
    ),
    source.summaries(noted),
  ]);
  return { steps, episodes, entities, edges, summaries };
}
