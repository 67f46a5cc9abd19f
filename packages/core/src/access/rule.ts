// The kinds of rule that rules.ts gives to the engine's methods.
import type { View } from "../graph/view.ts";
import type { Signed } from "../review/inputs.ts";
import { authorize, type Principal, type Role } from "./principal.ts";

/** Checks a call, and gives the arguments with which it goes ahead. */
type Check<Args> = (principal: Principal, args: Args) => unknown;

export class Rule<in Args extends readonly unknown[]> {
  readonly check: Check<Args>;
  /** Removes from a result what the caller may not see. */
  readonly filter: ((principal: Principal, result: never) => unknown) | undefined;

  constructor(check: Check<Args>, filter?: Rule<Args>["filter"]) {
    this.check = check;
    this.filter = filter;
  }
}

/** A member that no caller gets. */
export const INTERNAL = "internal";
/** A value that is the same for all groups. */
export const SHARED = "shared";

/** A rule for every member, so that a new one does not compile until it has its own. */
export type Rules<Owner> = {
  readonly [Name in keyof Owner]:
    | typeof INTERNAL
    | (Owner[Name] extends (...args: infer Args) => unknown ? Rule<Args> : Rules<Owner[Name]> | typeof SHARED);
};

/** The caller needs `role` in each of the groups that the first argument names. */
export function needs<Input>(
  role: Role,
  groupsOf: (input: Input) => readonly string[],
): Rule<readonly [Input, ...unknown[]]> {
  return new Rule((principal, args) => {
    authorize(principal, role, groupsOf(args[0]));
    return args;
  });
}

/** For a method that takes `{ group }` or the group's name. */
export function inGroup(role: Role): Rule<readonly [string | { readonly group: string }, ...unknown[]]> {
  return needs(role, (input: string | { readonly group: string }) => [typeof input === "string" ? input : input.group]);
}

export const batchedRead: Rule<readonly [readonly { readonly view: View }[]]> = needs(
  "reader",
  (requests: readonly { readonly view: View }[]) => requests.map(({ view }) => view.group),
);

/** A reviewer's write. It bears the caller's name, whatever name it came with. */
export const signed: Rule<readonly [Signed]> = new Rule((principal, [input]) => {
  authorize(principal, "reviewer", [input.group]);
  return [{ ...input, by: principal.name }];
});
