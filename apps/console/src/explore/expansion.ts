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

const STEP = 15;
const LARGEST = 120;

export function formatExpansion({ entity, size, direction, relation }: Expansion): string {
  return [entity, size, ...(relation === null ? [] : [direction, relation])].join(":");
}

export function parseExpansion(text: string): Expansion | null {
  const [, entity, size, direction = "BOTH", relation = null] =
    /^([^:]+):(\d+)(?::(OUT|IN|BOTH):(.+))?$/.exec(text) ?? [];
  if (entity === undefined) return null;
  return { entity, size: Math.min(LARGEST, Number(size)), direction: direction as FactDirection, relation };
}

/** The expansions with room for more of a branch than the neighbours already drawn, or null if it may not grow. */
export function expanded(expansions: readonly Expansion[], branch: Branch, drawn: number): Expansion[] | null {
  const same = expansions.find((each) => formatExpansion(each) === formatExpansion({ ...branch, size: each.size }));
  const size = Math.max(same?.size ?? 0, drawn);
  if (size >= LARGEST) return null;
  return [...expansions.filter((each) => each !== same), { ...branch, size: Math.min(LARGEST, size + STEP) }];
}
