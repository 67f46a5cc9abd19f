import { parseAsBoolean, parseAsString, parseAsStringLiteral, type UseQueryStatesReturn, useQueryStates } from "nuqs";
import { keysOf } from "../ui/split.tsx";
import { SOURCES, STATUSES } from "./wording.ts";

const parameters = {
  episode: parseAsString,
  claim: parseAsString,
  status: parseAsStringLiteral(keysOf(STATUSES)),
  source: parseAsStringLiteral(keysOf(SOURCES)),
  thread: parseAsString,
  import: parseAsString,
  key: parseAsString.withDefault(""),
  add: parseAsBoolean.withDefault(false),
};

export const NO_FILTERS = { status: null, source: null, thread: null, import: null, key: null } as const;

export function useEpisodesView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}
