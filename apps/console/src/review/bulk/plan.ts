import { parseAsInteger, parseAsString, type UseQueryStatesReturn, useQueryStates } from "nuqs";
import { type DecisionWhere, QueueSelectionDocument, type QueueSelectionQuery } from "../../api/generated.ts";
import { send } from "../../api/send.ts";

/** The most verdicts that the API takes at once. */
export const MOST_IN_BATCH = 2000;

export type Selected = QueueSelectionQuery["reviewQueue"]["nodes"][number];

const parameters = {
  /** The `knownAt` of the selection, so that later arrivals cannot slip into it unsampled. */
  frozen: parseAsString,
  verdict: parseAsString,
  sample: parseAsInteger.withDefault(60),
  seed: parseAsInteger.withDefault(0),
  /** One letter for each sampled decision that has been checked: "y" if the verdict fits it, or "n". */
  checks: parseAsString.withDefault(""),
};

export const NO_PLAN = { frozen: null, verdict: null, sample: null, seed: null, checks: null } as const;

export function usePlan(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}

export async function readSelection(group: string, knownAt: string | null, where: DecisionWhere): Promise<Selected[]> {
  const selected: Selected[] = [];
  let after: string | null = null;
  do {
    const { reviewQueue }: QueueSelectionQuery = await send(QueueSelectionDocument, { group, knownAt, where, after });
    selected.push(...reviewQueue.nodes);
    after = reviewQueue.pageInfo.hasNextPage ? reviewQueue.pageInfo.endCursor : null;
  } while (after !== null && selected.length < MOST_IN_BATCH);
  return selected;
}
