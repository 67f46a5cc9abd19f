// An assistant says back what it was given from memory. Counted as evidence, that would let a fact corroborate itself.
import type { Ontology } from "@erstwhile/ontology";
import type { Graph } from "../graph/graph.ts";
import type { View } from "../graph/view.ts";
import { spellingOf } from "../ingest/told.ts";
import type { Output, OutputFact } from "./output.ts";

export function mayEcho(role: string | null | undefined): boolean {
  return /^(assistant|system)$/i.test(role ?? "");
}

/** Marks the undated claims that add nothing to a fact that holds. */
export async function markEchoes(output: Output, view: View, graph: Graph, ontology: Ontology): Promise<Output> {
  const declared = [...ontology.relations.keys()];
  const undated = output.facts.filter(({ from, to }) => from === null && to === null);
  const pages = await graph.facts(
    undated.map(({ subject, relation, object }) => ({
      view,
      first: 1,
      where: {
        relation: { eq: spellingOf(relation, declared) ?? relation },
        subjectIs: { alias: { eq: subject.name } },
        objectIs: { alias: { eq: object.name } },
      },
    })),
  );
  const echoes = new Set(
    undated.filter(({ attributes }, position) => {
      const held = pages[position]?.nodes[0];
      return held && attributes.every(({ name, value }) => String(held.attributes[name]) === value);
    }),
  );
  return {
    ...output,
    facts: output.facts.map((fact): OutputFact => (echoes.has(fact) ? { ...fact, echo: true } : fact)),
  };
}
