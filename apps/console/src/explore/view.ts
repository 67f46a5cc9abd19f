import {
  type inferParserType,
  parseAsBoolean,
  parseAsNumberLiteral,
  parseAsString,
  type UseQueryStatesReturn,
  useQueryStates,
} from "nuqs";

export const GRAPH_SIZES = [30, 60, 120] as const;

const parameters = {
  group: parseAsString,
  entity: parseAsString,
  fact: parseAsString,
  asOf: parseAsString,
  knownAt: parseAsString,
  all: parseAsBoolean.withDefault(false),
  depth: parseAsNumberLiteral([1, 2]).withDefault(1),
  size: parseAsNumberLiteral(GRAPH_SIZES).withDefault(GRAPH_SIZES[0]),
};

export type View = inferParserType<typeof parameters>;

/** Everything that decides what is on screen. It lives in the URL, so that any view can be sent as a link. */
export function useView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}

/** Moves to an entity as a new history entry, keeping both clocks. */
export function useOpenEntity(): (id: string) => void {
  const [, setView] = useView();
  return (entity) => void setView({ entity, fact: null, size: null }, { history: "push" });
}
