import type { Workshop } from "../ledger/ledger.ts";
import type { Parts } from "../parts.ts";
import type { CommitRow } from "../store/rows.ts";
import type { AddEpisodes } from "./episode-sink.ts";
import type { ImportReport, ImportRequest } from "./report.ts";

export type { ImportOptions, NeedsOption } from "./options.ts";
export type { ImportReport, ImportRequest };

/** Files, as facts, entities or episodes. */
export class Imports {
  readonly #parts: Parts;
  readonly #addEpisodes: AddEpisodes;

  constructor(parts: Parts, addEpisodes: AddEpisodes) {
    this.#parts = parts;
    this.#addEpisodes = addEpisodes;
    parts.ledger.follow({ committing: unmark });
  }

  /** Reports once the file is checked, and after each commit. It goes on only while the reports are being taken. */
  async *run(request: ImportRequest): AsyncGenerator<ImportReport> {
    const { runImport } = await import("./run.ts");
    yield* runImport(request, this.#parts, this.#addEpisodes);
  }
}

/** The rows of a retracted episode can be imported again, and an erasure leaves no digest of what it took. */
async function unmark({ draft }: Workshop, { kind }: CommitRow): Promise<void> {
  const gone = [...draft.changes("episodes")].flatMap(([change, { id, status }]) =>
    kind === "ERASE" || change === "remove" || status === "RETRACTED" ? [id] : [],
  );
  if (gone.length === 0) return;
  await draft.flush();
  for (const mark of await draft.find("importMarks", { index: "byEpisode", where: { episode: { in: gone } } }))
    draft.remove("importMarks", mark);
}
