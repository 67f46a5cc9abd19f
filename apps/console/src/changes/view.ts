import { parseAsString, parseAsStringLiteral, type UseQueryStatesReturn, useQueryStates } from "nuqs";
import { KIND_NAMES } from "./words.ts";

/** The earlier moment. The later one is that of the console's own two clocks. */
const parameters = {
  fromAsOf: parseAsString,
  fromKnownAt: parseAsString,
  about: parseAsString,
  kind: parseAsStringLiteral(KIND_NAMES),
};

export function useChangesView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}
