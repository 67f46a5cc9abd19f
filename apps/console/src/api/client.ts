import {
  type QueryFunctionContext,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useMemo } from "react";
import { nameOf, type Operation, type RequestError, send, type Variables } from "./send.ts";

interface Options<Given> {
  readonly enabled?: boolean;
  /** While these variables are unchanged, the last answer stays on screen until the next one arrives. */
  readonly keepWhileSame?: readonly (keyof Given)[];
  /** Asks again after this many milliseconds, while the tab is visible. */
  readonly pollMs?: number | false;
}

type Key<Given> = readonly [name: string, variables: Given, paged?: true];

/** What a read is cached under, and how it is asked. `meta` is what "Copy as GraphQL" shows. */
export function queryOf<Result, Given extends Variables>(
  operation: Operation<Result, Given>,
  variables: Given,
): { queryKey: Key<Given>; queryFn: (context: QueryFunctionContext) => Promise<Result>; meta: { text: string } } {
  return {
    queryKey: [nameOf(operation), variables],
    queryFn: ({ signal }) => send(operation, variables, signal),
    meta: { text: operation.toString() },
  };
}

export function useOperation<Result, Given extends Variables>(
  operation: Operation<Result, Given>,
  variables: NoInfer<Given>,
  options: Options<NoInfer<Given>> = {},
): UseQueryResult<Result, RequestError> {
  return useQuery<Result, RequestError, Result, Key<Given>>({
    ...queryOf(operation, variables),
    ...behaviour(variables, options),
  });
}

interface Connection<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export interface Pages<Result, Node> {
  /** The first page's whole answer, for its counts. */
  readonly data: Result | undefined;
  readonly nodes: readonly Node[];
  readonly error: RequestError | null;
  readonly hasMore: boolean;
  readonly loadingMore: boolean;
  loadMore(): void;
}

/** Pages through the connection that `pick` finds in the answer. The operation takes `$after: String`. */
export function usePages<Result, Given extends Variables, Node>(
  operation: Operation<Result, Given>,
  variables: NoInfer<Given>,
  pick: (result: Result) => Connection<Node> | null | undefined,
  options: Options<NoInfer<Given>> = {},
): Pages<Result, Node> {
  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery({
    meta: queryOf(operation, variables).meta,
    queryKey: [nameOf(operation), variables, true] as Key<Given>,
    queryFn: ({ pageParam, signal }) => send(operation, { ...variables, after: pageParam }, signal),
    initialPageParam: null as string | null,
    getNextPageParam: (last: Result) => (pick(last)?.pageInfo.hasNextPage ? pick(last)?.pageInfo.endCursor : null),
    ...behaviour(variables, options),
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: `pick` is written inline, and always picks the same.
  const nodes = useMemo(() => data?.pages.flatMap((page) => pick(page)?.nodes ?? []) ?? [], [data]);
  return {
    data: data?.pages[0],
    nodes,
    error: error as RequestError | null,
    hasMore: hasNextPage,
    loadingMore: isFetchingNextPage,
    loadMore: () => void fetchNextPage({ cancelRefetch: false }),
  };
}

/** A mutation. Any read may differ after one, so all are marked stale, and those on screen are asked again. */
export function useWrite<Result, Given extends Variables>(
  operation: Operation<Result, Given>,
  { refresh = true }: { readonly refresh?: boolean } = {},
): UseMutationResult<Result, RequestError, Given> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (variables: Given) => send(operation, variables),
    onSuccess: () => void client.invalidateQueries({ refetchType: refresh ? "active" : "none" }),
  });
}

interface Behaviour<Given> {
  readonly enabled: boolean;
  readonly refetchInterval: number | false;
  placeholderData<Data>(previous: Data | undefined, query: { queryKey: Key<Given> } | undefined): Data | undefined;
}

function behaviour<Given extends Variables>(
  variables: Given,
  { enabled = true, keepWhileSame, pollMs = false }: Options<Given>,
): Behaviour<Given> {
  return {
    enabled,
    refetchInterval: pollMs,
    placeholderData: (previous, query) =>
      keepWhileSame?.every((key) => JSON.stringify(query?.queryKey[1][key]) === JSON.stringify(variables[key]))
        ? previous
        : undefined,
  };
}
