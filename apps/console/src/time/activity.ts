import { useMemo } from "react";
import { useOperation } from "../api/client.ts";
import { ChangeTimesDocument, FactsOverTimeDocument, type FactWhere } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { DAY, utc } from "./dates.ts";

export interface Bucket {
  readonly from: number;
  readonly to: number;
  readonly started: number;
  readonly ended: number;
}

const KEEP = { keepWhileSame: ["group"] } as const;
const MOST_LISTED = 500;

/** How many facts started and ended, over valid time. Undefined until that is known. */
export function useBuckets(where: FactWhere | null, enabled = true): readonly Bucket[] | undefined {
  const { group, knownAt } = useScope();
  const whole = useOperation(FactsOverTimeDocument, { group, knownAt, where }, { ...KEEP, enabled }).data
    ?.factHistogram;

  // A far end, such as a 99-year lease, must not squeeze the past into a corner.
  const now = Date.now();
  const past = now - Date.parse(whole?.[0]?.from ?? "");
  const horizon = utc(now + Math.max(730 * DAY, past / 4 || 0)).endOf("year");
  const far = past > 0 && Date.parse(whole?.at(-1)?.from ?? "") > horizon.toMillis();
  const during = { to: String(horizon.year + 1) };
  const near = useOperation(FactsOverTimeDocument, { group, knownAt, where, during }, { ...KEEP, enabled: far }).data;

  const buckets = far ? near?.factHistogram : whole;
  return useMemo(
    () =>
      buckets
        ?.slice(0, buckets.findLastIndex(({ started, ended }) => started + ended > 0) + 1)
        .map((bucket) => ({ ...bucket, from: Date.parse(bucket.from), to: Date.parse(bucket.to) })),
    [buckets],
  );
}

/** The times, in order, at which a fact starts or ends. With too many facts to list, the ends of the busy buckets. */
export function useStops(where: FactWhere | null, buckets: readonly Bucket[] | undefined): readonly number[] {
  const { group, knownAt } = useScope();
  const many = (buckets ?? []).reduce((sum, { started }) => sum + started, 0) > MOST_LISTED;
  const { data } = useOperation(
    ChangeTimesDocument,
    { group, knownAt, where },
    { ...KEEP, enabled: Boolean(buckets) && !many },
  );
  return useMemo(() => {
    if (many) return (buckets ?? []).filter(({ started, ended }) => started + ended > 0).map(({ to }) => to);
    const dates = (data?.facts.nodes ?? []).flatMap(({ validFrom, validTo }) =>
      [validFrom ?? [], validTo ?? []].flat(),
    );
    return [...new Set(dates.map(Date.parse))].sort((a, b) => a - b);
  }, [many, buckets, data]);
}
