import { parseAsInteger, parseAsIsoDateTime, parseAsString, type UseQueryStatesReturn, useQueryStates } from "nuqs";

export const LANES_AT_FIRST = 15;

const parameters = {
  /** The stretch of time that the timeline is zoomed to. */
  from: parseAsIsoDateTime,
  to: parseAsIsoDateTime,
  lanes: parseAsInteger.withDefault(LANES_AT_FIRST),
  /** The lane whose facts are listed, and the slot in the two-clock chart. */
  list: parseAsString,
  slot: parseAsString,
};

export function useEntityView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}
