import type { Draft } from "../ledger/draft.ts";
import type { CommitRow } from "../store/rows.ts";
import type { SearchChangeRow, SearchKind } from "../store/tables/search.ts";
import type { Rows, TableName } from "../store/tables.ts";

/** All that search adds to a write: one row with the ids that it touched. An erasure also takes their vectors. */
export async function noteChanges(draft: Draft, commit: CommitRow): Promise<void> {
  const touched = <T extends TableName>(table: T, idOf: (row: Rows[T]) => string): string[] => [
    ...new Set(Array.from(draft.changes(table), ([, row]) => idOf(row))),
  ];
  const named = touched("entities", ({ id }) => id);
  const described = [...touched("aliases", ({ entity }) => entity), ...touched("values", ({ subject }) => subject)];
  const ids = {
    facts: touched("facts", ({ id }) => id),
    named,
    entities: [...new Set([...named, ...described])],
    episodes: touched("episodes", ({ id }) => id),
    communities: touched("communities", ({ id }) => id),
  };
  const erases = commit.kind === "ERASE" || [...draft.changes("episodes")].some(([change]) => change === "remove");
  if (erases) await removeVectors(draft, ids);
  else if (Object.values(ids).every((list) => list.length === 0)) return;
  draft.insert("searchChanges", { recordedAt: commit.recordedAt, erases, ids });
}

/** Whatever is left of these owners is embedded again. */
async function removeVectors(draft: Draft, { named, ...ids }: SearchChangeRow["ids"]): Promise<void> {
  await draft.flush();
  const worded = await draft.findAll("facts", [
    { index: "bySubject", where: { subject: { in: named } } },
    { index: "byObject", where: { object: { in: named } } },
  ]);
  const facts = [...ids.facts, ...worded.filter(({ sentence }) => sentence === null).map(({ id }) => id)];
  const owners = Object.entries({ ...ids, facts: [...new Set(facts)] }) as [SearchKind, string[]][];
  const rows = await draft.findAll(
    "embeddings",
    owners.map(([kind, each]) => ({ index: "key", where: { kind, owner: { in: each } } })),
  );
  for (const row of rows) draft.remove("embeddings", row);
}
