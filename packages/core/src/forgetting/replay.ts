// Lives through the history of some slots again, with the real refold, in a database that exists only in memory.
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../collections.ts";
import { Draft } from "../ledger/draft.ts";
import type { Bench } from "../refold/load.ts";
import { refold } from "../refold/refold.ts";
import type { MentionRow, VerdictRow } from "../store/rows.ts";
import { Connection } from "../store/sqlite/connection.ts";
import { upgrade } from "../store/sqlite/format.ts";
import { atOnce } from "../store/sqlite/pacing.ts";
import type { Transaction } from "../store/store.ts";
import type { Rows } from "../store/tables.ts";
import type { Binding } from "./bindings.ts";

/** A verdict of "both are true", with the commit that gave it. */
export type DatedTruce = readonly [truce: VerdictRow, since: number];

export type Replayed = { readonly [T in "facts" | "values" | "evidence" | "decisions"]: readonly Rows[T][] };

/** The versions that these claims alone would have made, up to the bench's commit. */
export async function replay(
  bindings: readonly Binding[],
  truces: readonly DatedTruce[],
  bench: Bench,
): Promise<Replayed> {
  if (bindings.length === 0) return { facts: [], values: [], evidence: [], decisions: [] };
  const connection = new Connection(":memory:");
  try {
    upgrade(connection.database);
    connection.database.exec("PRAGMA temp_store = MEMORY; BEGIN");
    const transaction: Transaction = {
      find: async (table, queries) => atOnce(connection.find(1, table, queries)),
      count: async (table, queries) => atOnce(connection.count(1, table, queries)),
      apply: async (changes) => atOnce(connection.apply(1, changes)),
    };
    await live(bindings, truces, transaction, bench);
    const all = <T extends keyof Replayed>(table: T): Rows[T][] =>
      atOnce(connection.find(1, table as keyof Replayed, [{ index: "key", where: {} }])).flat() as Rows[T][];
    return { facts: all("facts"), values: all("values"), evidence: all("evidence"), decisions: all("decisions") };
  } finally {
    connection.database.close();
  }
}

async function live(
  bindings: readonly Binding[],
  truces: readonly DatedTruce[],
  transaction: Transaction,
  bench: Bench,
): Promise<void> {
  const coming = groupBy(bindings, ({ recordedFrom }) => recordedFrom);
  const going = groupBy(bindings, ({ recordedTo }) => recordedTo);
  const commits = new Set([...coming.keys(), ...going.keys(), ...truces.map(([, since]) => since)]);
  const triples = new Map<string, string>();
  let standing: VerdictRow[] = [];

  for (const at of [...commits].filter((time) => time < bench.draft.recordedAt).sort((a, b) => a - b)) {
    const draft = new Draft(transaction, at);
    const [added, removed] = [coming.get(at) ?? [], (going.get(at) ?? []).map(({ row }) => row)];
    for (const { id } of removed) triples.delete(id);
    for (const { row, statement } of added) triples.set(row.id, statement.triple);
    await saveEnds(added, draft);

    const before = standing;
    standing = truces.flatMap(([truce, since]) => {
      const [loserTriple, winnerTriple] = [triples.get(truce.loserClaim), triples.get(truce.winnerClaim)];
      return since <= at && loserTriple && winnerTriple ? [{ ...truce, loserTriple, winnerTriple }] : [];
    });
    const touched = isDeepStrictEqual(before, standing) ? [] : [...before, ...standing].map((row) => row.loserTriple);
    if (touched.length > 0) await transaction.apply({ remove: { verdicts: before }, insert: { verdicts: standing } });

    await refold({ added, removed, touched }, { ...bench, draft });
    for (const row of removed) draft.remove("claims", row);
    for (const { row } of added) draft.insert("claims", row);
    await draft.flush();
    // Nothing here waits for a store, so other requests would otherwise get no turn.
    await setImmediate();
  }
}

/** The refold binds a statement's other claims to the current version of each mention, which is all that is kept. */
async function saveEnds(added: readonly Binding[], draft: Draft): Promise<void> {
  for (const end of new Map(added.flatMap(({ ends }) => ends.map((one) => [one.id, one] as const))).values()) {
    const row: MentionRow = { ...end, ...draft.recorded, recordedFrom: 0 };
    draft.remove("mentions", row);
    draft.insert("mentions", row);
  }
  await draft.flush();
}
