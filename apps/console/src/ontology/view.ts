import { parseAsBoolean, parseAsString, type UseQueryStatesReturn, useQueryStates } from "nuqs";

const parameters = {
  type: parseAsString,
  relation: parseAsString,
  filter: parseAsString.withDefault(""),
  /** Whether a long box of relations is shown whole. */
  all: parseAsBoolean.withDefault(false),
};

export function useOntologyView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}
