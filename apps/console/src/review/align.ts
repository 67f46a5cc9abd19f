// Lines up what is known of the two sides of a merge.
import type { EntityLabelFragment, MergeSideFragment } from "../api/generated.ts";
import { attributePairs, humanise } from "../ui/words.ts";

export interface AlignedRow {
  readonly label: string;
  readonly values: readonly [string | undefined, string | undefined];
  /** Only when both sides have a value. */
  readonly fit?: "same" | "differs";
}

export interface Neighbour {
  readonly entity: EntityLabelFragment;
  readonly relations: readonly string[];
}

export function alignedRows(left: MergeSideFragment, right: MergeSideFragment): AlignedRow[] {
  const [a, b] = [valuesOf(left), valuesOf(right)];
  return [...new Set([...a.keys(), ...b.keys()])].map((label) => {
    const [one, other] = [a.get(label), b.get(label)];
    const same = one?.toLowerCase() === other?.toLowerCase();
    const comparable = one !== undefined && other !== undefined && label !== ALIASES;
    return { label, values: [one, other], ...(comparable && { fit: same ? "same" : "differs" }) };
  });
}

const ALIASES = "Also called";

/** A side that was merged on arrival never was an entity, so its mentions speak for it. */
function valuesOf({ entity, latest }: MergeSideFragment): Map<string, string> {
  const name = entity?.name ?? latest.nodes[0]?.name;
  const aliases = entity?.aliases ?? latest.nodes.map((mention) => mention.name);
  const keys = entity?.entityKeys ?? latest.nodes.flatMap(({ key }) => key ?? []);
  const described = entity ? [entity] : latest.nodes.toReversed();
  const pairs: [string, string][] = [
    [ALIASES, [...new Set(aliases)].filter((alias) => alias !== name).join("; ")],
    ["Keys", [...new Set(keys)].join(", ")],
    ...described.flatMap(({ attributes }) => attributePairs(attributes)),
  ];
  return new Map(pairs.filter(([, value]) => value !== ""));
}

export function neighboursOf({ entity }: MergeSideFragment): Neighbour[] {
  const found = new Map<string, Neighbour>();
  for (const { other, relation } of entity?.facts.nodes ?? []) {
    if (other) found.set(other.id, joined({ entity: other, relations: [humanise(relation)] }, found.get(other.id)));
  }
  return [...found.values()];
}

export function sharedNeighbours(left: MergeSideFragment, right: MergeSideFragment): Neighbour[] {
  const others = new Map(neighboursOf(right).map((neighbour) => [neighbour.entity.id, neighbour]));
  return neighboursOf(left)
    .filter(({ entity }) => others.has(entity.id))
    .map((neighbour) => joined(neighbour, others.get(neighbour.entity.id)));
}

function joined({ entity, relations }: Neighbour, other: Neighbour | undefined): Neighbour {
  return { entity, relations: [...new Set([...(other?.relations ?? []), ...relations])] };
}
