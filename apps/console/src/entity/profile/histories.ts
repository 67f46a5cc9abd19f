import type { DatedValueFragment, ProfileFragment } from "../../api/generated.ts";

/** Each attribute with its values, the latest first. */
export function historiesOf({ attributeHistory }: ProfileFragment): [string, DatedValueFragment[]][] {
  const names = [...new Set(attributeHistory.nodes.map(({ attribute }) => attribute))].sort();
  return names.map((name) => [name, attributeHistory.nodes.filter(({ attribute }) => attribute === name)]);
}
