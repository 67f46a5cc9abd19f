import { ErstwhileError, quoted } from "../errors.ts";

/** Each may do all that those before it may. */
export const ROLES = ["reader", "writer", "reviewer", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** Who is calling, and what they may do. */
export interface Principal {
  /** Tells callers apart, which names need not. Null when the server does not ask who is calling. */
  readonly id: string | null;
  /** What their decisions are signed with. */
  readonly name: string | null;
  readonly role: Role;
  /** Null for every group, those of the future too. */
  readonly groups: ReadonlySet<string> | null;
}

export const UNRESTRICTED: Principal = { id: null, name: null, role: "admin", groups: null };

export function hasRole({ role }: Principal, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

export function reaches({ groups }: Principal, group: string): boolean {
  return groups === null || groups.has(group);
}

/** It reads nothing, so a refusal is the same whether or not the group exists. */
export function authorize(principal: Principal, least: Role, groups: readonly string[]): void {
  for (const group of groups) {
    if (!reaches(principal, group))
      throw new ErstwhileError("FORBIDDEN", `You have no access to the group ${quoted(group)}.`);
  }
  if (!hasRole(principal, least))
    throw new ErstwhileError("FORBIDDEN", `This needs the role ${least}, and yours is ${principal.role}.`);
}
