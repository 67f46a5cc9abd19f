import { parseAsString, type UseQueryStatesReturn, useQueryStates } from "nuqs";
import { createContext, use } from "react";

export interface Scope {
  readonly group: string;
  readonly asOf: string | null;
  readonly knownAt: string | null;
}

const parameters = {
  group: parseAsString,
  asOf: parseAsString,
  knownAt: parseAsString,
  entity: parseAsString,
  fact: parseAsString,
};

/** The part of the URL that means the same on every screen. Each screen adds parameters of its own. */
export function useAddress(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}

export const ScopeContext = createContext<Scope>({ group: "default", asOf: null, knownAt: null });

/** The variables that every read takes. */
export function useScope(): Scope {
  return use(ScopeContext);
}
