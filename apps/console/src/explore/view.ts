import {
  createParser,
  type inferParserType,
  parseAsBoolean,
  parseAsNativeArrayOf,
  parseAsNumberLiteral,
  parseAsString,
  parseAsStringLiteral,
  type UseQueryStatesReturn,
  useQueryStates,
} from "nuqs";
import { formatExpansion, parseExpansion } from "./expansion.ts";

export const GRAPH_SIZES = [30, 60, 120] as const;

const parameters = {
  entity: parseAsString,
  /** The entity that the panel shows, if it is not the centre. */
  node: parseAsString,
  fact: parseAsString,
  /** The other end of the paths. */
  to: parseAsString,
  all: parseAsBoolean.withDefault(false),
  depth: parseAsNumberLiteral([1, 2]).withDefault(1),
  size: parseAsNumberLiteral(GRAPH_SIZES).withDefault(GRAPH_SIZES[0]),
  colour: parseAsStringLiteral(["type", "community"]).withDefault("type"),
  relation: parseAsNativeArrayOf(parseAsString),
  type: parseAsNativeArrayOf(parseAsString),
  expand: parseAsNativeArrayOf(
    createParser({
      parse: parseExpansion,
      serialize: formatExpansion,
      eq: (a, b) => formatExpansion(a) === formatExpansion(b),
    }),
  ),
};

export type View = inferParserType<typeof parameters>;

/** Everything that decides what Explore shows. It lives in the URL, so that any view can be sent as a link. */
export function useView(): UseQueryStatesReturn<typeof parameters> {
  return useQueryStates(parameters);
}

/** Makes an entity the centre, as a new history entry that keeps the clocks and the filters. */
export function useCentreOn(): (id: string) => void {
  const [, setView] = useView();
  return (entity) =>
    void setView({ entity, node: null, fact: null, to: null, size: null, expand: null }, { history: "push" });
}
