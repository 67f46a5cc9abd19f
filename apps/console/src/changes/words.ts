import type { ChangedEntryFragment, DifferenceFragment, FactChangeKind, GraphChangeKind } from "../api/generated.ts";
import { statement } from "../facts/fact-link.tsx";
import { describePeriod } from "../facts/period.ts";
import type { Tone } from "../ui/page.tsx";
import { attributePairs, formatValue, humanise } from "../ui/words.ts";

export const KINDS = {
  WORLD_CHANGED: { title: "The world changed", meaning: "It began or ended between the two moments", tone: "accent" },
  LEARNT_LATE: { title: "We learnt late", meaning: "It was already so, and we did not know", tone: "warn" },
  WAS_WRONG: { title: "We were wrong", meaning: "We believed it, and have taken it back or corrected it", tone: "bad" },
} as const satisfies Record<GraphChangeKind, { title: string; meaning: string; tone: Tone }>;

export const KIND_NAMES = Object.keys(KINDS) as GraphChangeKind[];

export const EFFECTS: Readonly<Record<FactChangeKind, string>> = {
  BEGAN: "Began",
  ENDED: "Ended",
  BEGAN_AND_ENDED: "Began and ended",
  ADDED: "Added",
  REVISED: "Revised",
  REMOVED: "Withdrawn",
};

export interface Wording {
  readonly effect: string;
  readonly statement: string;
  /** What was believed at each moment, or null if it was not. */
  readonly before: string | null;
  readonly after: string | null;
  readonly recorded: string | undefined;
}

export function wordingOf(
  { effect, before, after }: DifferenceFragment,
  isEvent: (relation: string) => boolean,
): Wording {
  const { fact, attributeValue: value } = after ?? before ?? {};
  const event = fact ? isEvent(fact.relation) : false;
  const belief = (entry: ChangedEntryFragment | null): string | null => {
    const dates = entry?.fact ?? entry?.attributeValue;
    if (!dates) return null;
    const details = attributePairs(entry?.fact?.attributes).map((pair) => pair.join(": "));
    if (entry?.attributeValue && effect === "REVISED") details.push(formatValue(entry.attributeValue.value));
    return [describePeriod(dates, event), ...details].join(" · ");
  };
  return {
    effect: event && effect.startsWith("BEGAN") ? "Happened" : EFFECTS[effect],
    statement: fact
      ? statement(fact)
      : value
        ? `${value.entity.name}, ${humanise(value.attribute)}: ${formatValue(value.value)}`
        : "",
    before: belief(before),
    after: belief(after),
    recorded: (after?.fact ?? after?.attributeValue)?.recordedFrom,
  };
}
