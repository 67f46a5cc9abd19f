import { LRUCache } from "lru-cache";
import type { Parts } from "../parts.ts";
import type { Reader } from "../store/store.ts";
import { BEGINNING } from "../time/moment.ts";
import { refusalOf, STANDING, standingOf, Target } from "./standing.ts";

/**
 * Refuses every read and write of a group that the engine's ontology does not fit, and records the ontology with a
 * group's next commit. Only a commit can change the answer, so it is looked up again only after another process's.
 */
export async function adoptOntology({
  ontology,
  ledger,
  graph,
}: Pick<Parts, "ontology" | "ledger" | "graph">): Promise<void> {
  const target = new Target(ontology);
  const fitting = new LRUCache<string, { readonly at: number; readonly recorded: boolean }>({ max: 10_000 });
  const check = async (group: string, latest: number, reader: Reader): Promise<void> => {
    if (fitting.get(group)?.at === latest) return;
    fitting.delete(group);
    if (latest === BEGINNING) return;
    const fit = await target.fit(group, await standingOf(reader), reader);
    if (fit.state !== "FITS") throw refusalOf(fit);
    fitting.set(group, { at: latest, recorded: false });
  };

  graph.guardWith(check);
  ledger.follow({
    opening: check,
    committing: async ({ group, draft }, { kind }) => {
      if (kind === "ERASE" || fitting.get(group)?.recorded) return;
      const [standing] = await draft.find("standings", STANDING);
      if (standing?.digest !== target.digest || (target.source ?? standing.source) !== standing.source)
        target.record(standing, standing?.held ?? [], draft);
    },
    committed: (group, { kind, recordedAt }) => {
      // An erasure may have taken the group's memory with it.
      if (kind === "ERASE") fitting.delete(group);
      else fitting.set(group, { at: recordedAt, recorded: true });
    },
  });
}
