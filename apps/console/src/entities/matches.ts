import { useOperation } from "../api/client.ts";
import {
  type EntityHintFragment,
  NearNamesDocument,
  SearchEntitiesDocument,
  type SearchEntitiesQuery,
} from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";

export interface Matches {
  readonly nodes: readonly EntityHintFragment[];
  /** How many names contain the text. When none does, `nodes` are near misses. */
  readonly total: number | undefined;
  readonly error: Error | null;
  /** The nodes are still those of earlier text. */
  readonly stale: boolean;
}

const MOST_MATCHES = 12;
const SHORTEST_GUESS = 5;

export function useMatches(text: string): Matches {
  const scope = useScope();
  const { data, error, isPlaceholderData } = useOperation(
    SearchEntitiesDocument,
    { ...scope, text, first: MOST_MATCHES },
    { enabled: text !== "", keepWhileSame: ["group"] },
  );
  // One slip of the finger leaves at least half of a name as it is.
  const letters = [...text];
  const middle = letters.length >> 1;
  const halves = { head: letters.slice(0, middle).join(""), tail: letters.slice(middle).join("") };
  const guessing = data?.partial.totalCount === 0 && !isPlaceholderData && letters.length >= SHORTEST_GUESS;
  const near = useOperation(NearNamesDocument, { ...scope, ...halves }, { enabled: guessing });
  return {
    nodes: text === "" || !data ? [] : guessing ? nearest(near.data?.entities.nodes ?? [], text) : rank(data, text),
    total: data?.partial.totalCount,
    error,
    stale: isPlaceholderData || !data || (guessing && near.isPending),
  };
}

/** Whole names first, then names with a word that starts with the text, then the rest; the better connected first. */
function rank({ exact, partial }: SearchEntitiesQuery, text: string): EntityHintFragment[] {
  const starts = ({ name }: EntityHintFragment): number =>
    Number(` ${name}`.toLowerCase().includes(` ${text.toLowerCase()}`));
  const others = partial.nodes
    .filter(({ id }) => !exact.nodes.some((entity) => entity.id === id))
    .sort((a, b) => starts(b) - starts(a) || b.ever.totalCount - a.ever.totalCount);
  return [...exact.nodes, ...others].slice(0, MOST_MATCHES);
}

/** Those whose names have at least half of the text's pairs of letters, the most first. */
function nearest(entities: readonly EntityHintFragment[], text: string): EntityHintFragment[] {
  const pairs = [...text.toLowerCase()].flatMap((letter, index, all) => (index === 0 ? [] : all[index - 1] + letter));
  const shared = ({ name, aliases }: EntityHintFragment): number =>
    Math.max(...[name, ...aliases].map((each) => pairs.filter((pair) => each.toLowerCase().includes(pair)).length));
  return entities
    .filter((entity) => shared(entity) >= pairs.length / 2)
    .sort((a, b) => shared(b) - shared(a) || a.name.length - b.name.length)
    .slice(0, MOST_MATCHES);
}
