// The arguments that many fields share, as SDL and as resolvers receive them.
import { type Clocks, type Interval, parseMoment, type Validity, type When } from "@erstwhile/core";

export const GROUP = `group: ID! = "default"`;
export const KNOWN_AT = `"The moment in our records. By default the parent's, or the latest commit." knownAt: DateTime`;
export const CLOCKS = `"The moment in the world. By default the parent's, or now." asOf: DateTime, ${KNOWN_AT}`;
export const DURING = `"Only what overlaps this interval." during: Interval`;
export const WHEN = `"Relative to \`asOf\`. VALID by default, or ALL with \`during\`." validity: Validity, ${DURING}`;
export const PAGE = `"50 by default, and at most 500." first: Int, after: String`;

export interface ClockArgs {
  readonly asOf?: string | null;
  readonly knownAt?: string | null;
}

export interface RootArgs extends ClockArgs {
  readonly group: string;
}

export interface IdArgs extends RootArgs {
  readonly id: string;
}

export interface WhenArgs {
  readonly validity?: Validity | null;
  readonly during?: { readonly from?: string | null; readonly to?: string | null } | null;
}

export interface PageArgs extends ClockArgs {
  readonly first?: number | null;
  readonly after?: string | null;
}

export function clocksOf({ asOf, knownAt }: ClockArgs): Clocks {
  return { asOf: asOf ? parseMoment(asOf).at : null, knownAt: knownAt ? parseMoment(knownAt).at : null };
}

export function intervalOf({ during }: WhenArgs): Interval | undefined {
  if (!during) return undefined;
  return { from: during.from ? parseMoment(during.from) : null, to: during.to ? parseMoment(during.to) : null };
}

export function whenOf(args: WhenArgs): When {
  return { validity: args.validity ?? undefined, during: intervalOf(args) };
}
