import { type inferParserType, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useOperation } from "../api/client.ts";
import { StartDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { utc } from "../time/dates.ts";
import { KIND_NAMES } from "./words.ts";

export const SPANS = ["day", "week", "month", "year"] as const;

const parameters = {
  /** The earlier moment. The later one is that of the console's own two clocks. */
  fromAsOf: parseAsString,
  fromKnownAt: parseAsString,
  about: parseAsString,
  kind: parseAsStringLiteral(KIND_NAMES),
};

type View = inferParserType<typeof parameters>;

/** With no earlier moment in the URL, it shows the last month with news. Any change writes that moment there. */
export function useChangesView(): [View, (change: Partial<View>) => void] {
  const { group, asOf, knownAt } = useScope();
  const [given, set] = useQueryStates(parameters);
  const latest = useOperation(StartDocument, {}).data?.groups.find(({ id }) => id === group)?.recordedAt ?? null;
  const view =
    given.fromAsOf === null && given.fromKnownAt === null
      ? { ...given, fromAsOf: earlier(asOf ?? latest, "month"), fromKnownAt: earlier(knownAt ?? latest, "month") }
      : given;
  return [view, (change) => void set({ ...view, ...change })];
}

/** The day that is one span before a clock's setting. */
export function earlier(clock: string | null, span: (typeof SPANS)[number]): string | null {
  return utc(clock ?? Date.now())
    .minus({ [span]: 1 })
    .toISODate();
}
