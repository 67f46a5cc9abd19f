import { type UseQueryResult, useQueries } from "@tanstack/react-query";
import { useMemo, useRef } from "react";
import { queryOf, useOperation } from "../api/client.ts";
import { NeighborhoodDocument, type NeighborhoodQuery, PathsDocument, type PathsQuery } from "../api/generated.ts";
import { type Subgraph, union } from "../graph/picture.ts";
import { useScope } from "../shell/scope.ts";
import { expansionsOf, neighborhoodOf, pathsOf } from "./requests.ts";
import { useView } from "./view.ts";

export interface Drawn {
  /** What is laid out: the facts of all times, so that each date finds its places ready. */
  readonly frame: Subgraph;
  readonly shown: Subgraph;
  /** The centre, or the two ends of the paths, under their surviving ids. One that does not exist is left out. */
  readonly ends: readonly string[];
  readonly truncated: boolean;
}

export interface Scene {
  readonly drawn: Drawn | undefined;
  readonly error: Error | null;
  readonly busy: boolean;
}

const EVER = { asOf: null, validity: "ALL" } as const;

/** An entity's neighborhood, with the expansions. */
export function useNeighborhood(entity: string, layout: string): Scene {
  const [scope, [view]] = [useScope(), useView()];
  const variables = neighborhoodOf(scope, view, entity);
  const options = { keepWhileSame: ["entity", "depth", "first", "where"] } as const;
  const dated = useOperation(NeighborhoodDocument, variables, options);
  const own = dated.data?.neighborhood;

  // A hub fills the picture at any one date. All its times would be cut short too, and are not worth the wait.
  const crowded = own?.truncated === true;
  const ever = useOperation(
    NeighborhoodDocument,
    { ...variables, ...EVER },
    { ...options, enabled: own !== undefined && !crowded },
  );
  const whole = crowded ? own : ever.data?.neighborhood;

  const expansions = useQueries({
    queries: expansionsOf(scope, view).map((each) => queryOf(NeighborhoodDocument, each)),
    combine,
  });
  // As with the neighborhood, the last date's answers stay until the next are there.
  const added = useLatest(layout, expansions.parts);

  const drawn = useLatest(
    layout,
    useMemo(
      () =>
        own &&
        added &&
        whole && {
          frame: union([whole.truncated && own.entities.length > view.size / 2 ? own : whole, ...added]),
          shown: union([own, ...added]),
          ends: own.entities.slice(0, 1).map(({ id }) => id),
          truncated: own.truncated,
        },
      [own, whole, added, view.size],
    ),
  );
  return {
    drawn,
    error: dated.error ?? ever.error ?? expansions.error,
    busy: dated.isFetching || ever.isFetching || !expansions.parts,
  };
}

function combine(results: UseQueryResult<NeighborhoodQuery>[]): { parts?: Subgraph[]; error: Error | null } {
  const parts = results.flatMap(({ data }) => data?.neighborhood ?? []);
  return {
    parts: parts.length === results.length ? parts.filter(({ facts }) => facts.length > 0) : undefined,
    error: results.find(({ error }) => error)?.error ?? null,
  };
}

/** The value or, while it is missing, the last one under the same key. */
function useLatest<Value>(key: string, value: Value | undefined): Value | undefined {
  const latest = useRef({ key, value });
  if (value !== undefined || key !== latest.current.key) latest.current = { key, value };
  return latest.current.value;
}

/** The paths between two entities, on the date and at any time. */
export function usePaths(from: string, to: string): Scene & { dated?: PathsQuery; ever?: PathsQuery } {
  const [scope, [view]] = [useScope(), useView()];
  const variables = pathsOf(scope, view, from, to);
  const options = { keepWhileSame: ["from", "to", "where"] } as const;
  const { data: dated, error, isFetching } = useOperation(PathsDocument, variables, options);
  const { data: ever, error: everError } = useOperation(PathsDocument, { ...variables, ...EVER }, options);
  const drawn = useMemo(() => {
    if (!dated || !ever) return undefined;
    const entities = [dated.start ?? [], dated.end ?? []].flat();
    const shown = union([{ entities, facts: [] }, ...dated.paths.paths]);
    return { frame: union([shown, ...ever.paths.paths]), shown, ends: entities.map(({ id }) => id), truncated: false };
  }, [dated, ever]);
  return { drawn, dated, ever, error: error ?? everError, busy: isFetching };
}
