import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { ClientError, request } from "graphql-request";

type Variables = Record<string, unknown>;

interface Options<Given> {
  readonly enabled?: boolean;
  /** While these variables are unchanged, the last answer stays on screen until the next one arrives. */
  readonly keepWhileSame?: readonly (keyof Given)[];
}

export function useOperation<Result, Given extends Variables>(
  document: TypedDocumentNode<Result, Given>,
  variables: Given,
  { enabled = true, keepWhileSame }: Options<Given> = {},
): UseQueryResult<Result> {
  const name = document.definitions.find((definition) => definition.kind === "OperationDefinition")?.name?.value;
  return useQuery<Result, Error, Result, [string | undefined, Given]>({
    queryKey: [name, variables],
    queryFn: ({ signal }) => send(document, variables, signal),
    enabled,
    placeholderData: (previous, query) =>
      keepWhileSame?.every((key) => query?.queryKey[1][key] === variables[key]) ? previous : undefined,
  });
}

/** Sends one operation to the server that served the page. A failure's message is fit to show. */
export async function send<Result, Given extends Variables>(
  document: TypedDocumentNode<Result, Given>,
  variables: Given,
  signal: AbortSignal,
): Promise<Result> {
  try {
    return await request<Result, Variables>({ url: `${location.origin}/graphql`, document, variables, signal });
  } catch (cause) {
    if (!(cause instanceof ClientError)) throw new Error("The server did not answer. Is it running?", { cause });
    const { errors, status } = cause.response;
    throw new Error(errors?.[0]?.message ?? `The server answered with status ${status}.`, { cause });
  }
}
