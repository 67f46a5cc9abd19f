// An assistant says back what it was given from memory. Counted as evidence, that would let a fact corroborate itself.
import { believed } from "../graph/recorded-time.ts";
import type { View } from "../graph/view.ts";
import { normaliseName } from "../identity/normalise-name.ts";
import { spellingOf } from "../ingest/told.ts";
import type { Parts } from "../parts.ts";
import type { Output, OutputFact, Party } from "./output.ts";

const MOST_NAMESAKES = 4;

export function mayEcho(role: string | null | undefined): boolean {
  return /^(assistant|system)$/i.test(role ?? "");
}

/** Marks the undated claims that add nothing to a fact that holds. */
export async function markEchoes(output: Output, view: View, { store, graph, ontology }: Parts): Promise<Output> {
  const undated = output.facts.filter(({ from, to }) => from === null && to === null);
  const names = [...new Set(undated.flatMap(({ subject, object }) => [subject.name, object.name]))];
  const rows = await store.read(view.group).find(
    "aliases",
    names.map((name) => ({
      index: "byName",
      where: { normalName: normaliseName(name), ...believed(view) },
      limit: MOST_NAMESAKES,
    })),
  );
  const bearers = new Map(names.map((name, position) => [name, rows[position]?.map(({ entity }) => entity)]));
  const idsOf = ({ name }: Party): string[] => bearers.get(name) ?? [];
  const declared = [...ontology.relations.keys()];
  const asked = undated.flatMap((claim) => {
    const relation = { eq: spellingOf(claim.relation, declared) ?? claim.relation };
    return idsOf(claim.subject).flatMap((subject) =>
      idsOf(claim.object).map((object) => ({ claim, where: { subject, object, relation } })),
    );
  });
  const pages = await graph.facts(asked.map(({ where }) => ({ view, where, first: 1 })));
  const echoes = new Set<OutputFact>();
  for (const [position, { claim }] of asked.entries()) {
    const held = pages[position]?.nodes[0];
    if (held && claim.attributes.every(({ name, value }) => String(held.attributes[name]) === value)) echoes.add(claim);
  }
  return { ...output, facts: output.facts.map((fact) => (echoes.has(fact) ? { ...fact, echo: true } : fact)) };
}
