import type { Source } from "../graph/source.ts";
import { View } from "../graph/view.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { plainText } from "./author.ts";
import { describeAt } from "./read.ts";

/** After an erasure, rewrites in every build the text that rested on what has gone, and drops erased members. */
export async function forget({ group, draft, ontology }: Workshop): Promise<void> {
  const touched = new Set<string>();
  for (const [, { id }] of draft.changes("entities")) touched.add(id);
  for (const [, { subject, object }] of draft.changes("facts")) touched.add(subject).add(object);
  await draft.flush();
  const members = await draft.find("members", { index: "key", where: { entity: { in: [...touched] } } });
  if (members.length === 0) return;

  const source: Source = { find: draft.find.bind(draft), count: draft.count.bind(draft), ontology };
  const ids = [...new Set(members.map((member) => member.community))];
  const [rows, survivors] = await Promise.all([
    draft.find("communities", { index: "key", where: { id: { in: ids } } }),
    draft.find("entities", { index: "key", where: { id: { in: [...touched] } } }),
  ]);
  await Promise.all(
    rows.map(async (row) => {
      const view = new View(group, draft.recordedAt, {
        asOf: row.validFrom,
        asOfGiven: true,
        knownAt: row.recordedFrom,
      });
      const description = await describeAt(source, view, row);
      if (description.basis !== row.basis) draft.update("communities", { ...row, ...plainText(description) });
    }),
  );
  const surviving = new Set(survivors.map((entity) => entity.id));
  for (const member of members) if (!surviving.has(member.entity)) draft.remove("members", member);
}
