import { useCallback } from "react";
import { useOperation } from "../api/client.ts";
import { type GraphEntityFragment, LegendCommunitiesDocument } from "../api/generated.ts";
import type { LegendKey } from "../graph/legend.tsx";
import { useScope } from "../shell/scope.ts";
import { colourAt, NEUTRAL, useVocabulary } from "../shell/vocabulary.ts";
import { useView } from "./view.ts";

interface Colouring {
  keyOf(entity: GraphEntityFragment): LegendKey;
  /** Colours are by community, and there is none at the clocks. */
  readonly unbuilt: boolean;
}

/** A community's colour follows its rank in the group, so that it is the same around every entity. */
export function useColouring(): Colouring {
  const [{ colour }] = useView();
  const { colourOf } = useVocabulary();
  const byType = colour === "type";
  const { data } = useOperation(
    LegendCommunitiesDocument,
    { ...useScope() },
    { enabled: !byType, keepWhileSame: ["group"] },
  );
  const ranked = data?.communities.nodes;
  const keyOf = useCallback(
    ({ type, communities }: GraphEntityFragment): LegendKey => {
      if (byType) return { label: type, colour: colourOf(type) };
      const [community] = communities ?? [];
      const rank = ranked?.findIndex(({ id }) => id === community?.id) ?? -1;
      return { label: community?.name ?? "No community", colour: rank < 0 ? NEUTRAL : colourAt(rank) };
    },
    [byType, colourOf, ranked],
  );
  return { keyOf, unbuilt: !byType && ranked?.length === 0 };
}
