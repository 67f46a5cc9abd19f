import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { credentialHeaders, noteFailure } from "../sign-in/credential.ts";

export type Variables = Record<string, unknown>;

/** The text of a query or a mutation, with the types that were generated for it. */
export type Operation<Result, Given> = DocumentTypeDecoration<Result, Given> & { toString(): string };

interface Answer<Result> {
  readonly data?: Result;
  readonly errors?: readonly { readonly message: string; readonly extensions?: { readonly code?: string } }[];
}

/** Its message is fit to show. */
export class RequestError extends Error {
  /** The API's error code, such as `CONFLICT`. */
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

/** Every request of the console goes through here, to the server that served the page. */
export async function send<Result, Given extends Variables>(
  operation: Operation<Result, Given>,
  variables: Given,
  signal?: AbortSignal,
): Promise<Result> {
  const response = await fetch("/graphql", {
    method: "POST",
    headers: { "content-type": "application/json", ...credentialHeaders() },
    body: JSON.stringify({ query: operation.toString(), variables }),
    signal,
  }).catch(() => {
    throw new RequestError("The server did not answer. Is it running?");
  });
  const { data, errors }: Answer<Result> = await response.json().catch(() => ({}));
  if (errors?.[0]) {
    const { message, extensions } = errors[0];
    noteFailure(extensions?.code, message);
    throw new RequestError(message, extensions?.code);
  }
  if (!data) throw new RequestError(`The server answered with status ${response.status}.`);
  return data;
}

export function nameOf(operation: Operation<unknown, never>): string {
  return /\b(?:query|mutation) (\w+)/.exec(operation.toString())?.[1] ?? "";
}
