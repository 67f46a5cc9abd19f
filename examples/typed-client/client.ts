// Variables and results are typed by the ontology, through the schema that it gives.
import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { print } from "graphql";
import { LendDocument, LoansDocument } from "./generated.ts";

const url = process.argv[2] ?? "http://127.0.0.1:4000/graphql";

async function send<Result, Variables>(
  document: TypedDocumentNode<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query: print(document), variables }),
  });
  const { data, errors } = (await response.json()) as { data: Result; errors?: { message: string }[] };
  if (errors) throw new Error(errors.map(({ message }) => message).join("\n"));
  return data;
}

await send(LendDocument, { musician: "Yuki Mori", instrument: "Cello 1", from: "2024-03" });

for (const asOf of ["2021", "2023", "2025"]) {
  const { instruments } = await send(LoansDocument, { asOf });
  for (const { name, made, loans } of instruments.nodes) {
    for (const { subject } of loans.nodes) console.log(`${asOf}: ${subject.name} has ${name} (${made})`);
  }
}
