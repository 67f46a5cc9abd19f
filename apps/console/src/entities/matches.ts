import { useOperation } from "../api/client.ts";
import { type EntityHintFragment, EntityHintsDocument, NamesContainingDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";

export interface Matches {
  readonly nodes: readonly EntityHintFragment[];
  /** How many names contain the text. When none does, `nodes` are near misses. */
  readonly total: number | undefined;
  readonly error: Error | null;
  /** The nodes are still those of earlier text. */
  readonly stale: boolean;
}

interface Named {
  readonly id: string;
  readonly name: string;
}

const MOST_MATCHES = 12;
const SHORTEST_GUESS = 5;

/** Names are cheap and hints are not, so many names are ranked, and only the best get hints. */
export function useMatches(text: string): Matches {
  const scope = useScope();
  const whole = useOperation(NamesContainingDocument, { ...scope, text }, { enabled: text !== "" });
  const total = whole.data?.partial.totalCount;

  // One slip of the finger leaves at least half of a name as it is.
  const letters = [...text];
  const middle = letters.length >> 1;
  const guess = { enabled: total === 0 && letters.length >= SHORTEST_GUESS };
  const head = useOperation(NamesContainingDocument, { ...scope, text: letters.slice(0, middle).join("") }, guess);
  const tail = useOperation(NamesContainingDocument, { ...scope, text: letters.slice(middle).join("") }, guess);

  const ranked = guess.enabled
    ? head.data && tail.data && nearest([...head.data.partial.nodes, ...tail.data.partial.nodes], text)
    : whole.data && [...whole.data.exact.nodes, ...byStart(whole.data.partial.nodes, text)];
  const ids = [...new Set(ranked?.map(({ id }) => id))].slice(0, MOST_MATCHES);
  const hints = useOperation(
    EntityHintsDocument,
    { ...scope, ids },
    { enabled: ids.length > 0, keepWhileSame: ["group"] },
  );
  const none = text === "" || ranked?.length === 0;
  const stale = !none && (!ranked || !hints.data || hints.isPlaceholderData);
  const nodes = none ? [] : (hints.data?.entities.nodes ?? []);
  return {
    // Until the next hints arrive, those that still fit stay on screen.
    nodes: stale
      ? byStart(
          nodes.filter(({ name }) => name.toLowerCase().includes(text.toLowerCase())),
          text,
        )
      : nodes.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
    total,
    error: whole.error ?? head.error ?? tail.error ?? hints.error,
    stale,
  };
}

/** Names with a word that starts with the text come first, and the shorter before the longer. */
function byStart<Each extends Named>(entities: readonly Each[], text: string): Each[] {
  const starts = ({ name }: Named): number => Number(` ${name}`.toLowerCase().includes(` ${text.toLowerCase()}`));
  return entities.toSorted((a, b) => starts(b) - starts(a) || a.name.length - b.name.length);
}

/** Names that have at least half of the text's pairs of letters. Each letter too many counts a little against one. */
function nearest(entities: readonly Named[], text: string): Named[] {
  const pairs = [...text.toLowerCase()].flatMap((letter, index, all) => (index === 0 ? [] : all[index - 1] + letter));
  return entities
    .map((entity) => ({ ...entity, shared: pairs.filter((pair) => entity.name.toLowerCase().includes(pair)).length }))
    .filter(({ shared }) => shared >= pairs.length / 2)
    .sort((a, b) => b.shared - a.shared + (a.name.length - b.name.length) / 4);
}
