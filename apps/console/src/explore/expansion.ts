import type { FactDirection } from "../api/generated.ts";

/** Some of an entity's facts: those of one relation and direction, or all of them. */
export interface Branch {
  readonly entity: string;
  readonly direction: FactDirection;
  readonly relation: string | null;
}

/** A branch that was added to the picture, with the most neighbours that it may bring. */
export interface Expansion extends Branch {
  readonly size: number;
}

export const EXPANSION_STEP = 15;
const LARGEST = 8 * EXPANSION_STEP;

export function formatExpansion({ entity, size, direction, relation }: Expansion): string {
  return [entity, size, ...(relation === null ? [] : [direction, relation])].join(":");
}

export function parseExpansion(text: string): Expansion | null {
  const [, entity, size, direction = "BOTH", relation = null] =
    /^([^:]+):(\d+)(?::(OUT|IN|BOTH):(.+))?$/.exec(text) ?? [];
  if (entity === undefined) return null;
  return { entity, size: Math.min(LARGEST, Number(size)), direction: direction as FactDirection, relation };
}

/** The expansions with more of a branch drawn, or null if it is as large as one may be. */
export function expanded(expansions: readonly Expansion[], branch: Branch): Expansion[] | null {
  const same = expansions.find((each) => formatExpansion(each) === formatExpansion({ ...branch, size: each.size }));
  if (!same) return [...expansions, { ...branch, size: EXPANSION_STEP }];
  if (same.size >= LARGEST) return null;
  return expansions.map((each) => (each === same ? { ...each, size: each.size + EXPANSION_STEP } : each));
}
