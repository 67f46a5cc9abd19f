import { append } from "../collections.ts";
import type { Statement } from "../fold/statement.ts";
import type { Draft } from "../ledger/draft.ts";
import type { VerdictRow } from "../store/rows.ts";
import type { Edit } from "./edit.ts";
import { fromRow } from "./kept-statement.ts";

type Anchor = readonly [claim: string, triple: string];

/** The standing verdicts on invalidations, as one refold sees them. */
export class Verdicts {
  readonly #draft: Draft;
  /** Those that this refold has changed, which the store does not show yet. */
  readonly #changed = new Set<string>();
  readonly #changedByLoser = new Map<string, VerdictRow[]>();
  #any: Promise<boolean> | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** In a group that has none, this one lookup is all that verdicts cost. */
  any(): Promise<boolean> {
    this.#any ??= this.#draft.find("verdicts", { index: "key", where: {}, limit: 1 }).then((rows) => rows.length > 0);
    return this.#any;
  }

  /** Those that can bear on a fold of these sets of statements, no two of which share a slot. */
  async among(sets: readonly (readonly Statement[])[]): Promise<VerdictRow[]> {
    const statements = sets.filter(mayClash).flat();
    if (statements.length === 0 || !(await this.any())) return [];
    const triples = [...new Set(statements.map(({ triple }) => triple))];
    const rows = await this.#draft.find("verdicts", {
      index: "byLoserTriple",
      where: { loserTriple: { in: triples } },
    });
    return [
      ...rows.filter(({ decision }) => !this.#changed.has(decision)),
      ...triples.flatMap((triple) => this.#changedByLoser.get(triple) ?? []),
    ];
  }

  /**
   * Moves each verdict along with its anchors, and gives one that loses an anchor another claim of the same triple.
   * Returns the triples on which verdicts now bear differently.
   */
  async follow(edits: readonly Edit[]): Promise<string[]> {
    const draft = this.#draft;
    const destinations = new Map<string, string | null>();
    const ofFacts = edits.filter(({ target }) => target.object !== null);
    for (const { removed } of ofFacts) for (const { id } of removed) destinations.set(id, null);
    for (const { added, target } of ofFacts) {
      for (const { row } of added) if (row.recordedAt < draft.recordedAt) destinations.set(row.id, target.triple);
    }
    if (destinations.size === 0 || !(await this.any())) return [];

    const claims = { in: [...destinations.keys()] };
    const rows = await draft.findAll("verdicts", [
      { index: "byLoserClaim", where: { loserClaim: claims } },
      { index: "byWinnerClaim", where: { winnerClaim: claims } },
    ]);
    const byStatement = new Map(edits.map((edit) => [edit.target.id, edit]));
    const anchorOf = async (claim: string, triple: string): Promise<Anchor> => {
      const destination = destinations.get(claim);
      if (destination !== null) return [claim, destination ?? triple];
      return [(await survivorOf(triple, byStatement, draft)) ?? claim, triple];
    };
    const anchored = new Map(rows.filter(({ effect }) => effect !== "none").map((row) => [row.decision, row]));
    const touched = await Promise.all(
      [...anchored.values()].map(async (row) => {
        const [[loserClaim, loserTriple], [winnerClaim, winnerTriple]] = await Promise.all([
          anchorOf(row.loserClaim, row.loserTriple),
          anchorOf(row.winnerClaim, row.winnerTriple),
        ]);
        const next = { ...row, loserClaim, loserTriple, winnerClaim, winnerTriple };
        draft.update("verdicts", next);
        this.#changed.add(row.decision);
        append(this.#changedByLoser, loserTriple, next);
        const moved = loserTriple !== row.loserTriple || winnerTriple !== row.winnerTriple;
        return moved ? [row.loserTriple, loserTriple] : [];
      }),
    );
    return touched.flat();
  }
}

/** False only when no statement can override another. */
function mayClash(statements: readonly Statement[]): boolean {
  const [first] = statements;
  if (!first || first.object === null || statements.length === 1) return false;
  return statements.some(
    ({ triple, extracted, attributes }) => triple !== first.triple || extracted || Object.keys(attributes).length > 0,
  );
}

async function survivorOf(triple: string, edits: ReadonlyMap<string, Edit>, draft: Draft): Promise<string | undefined> {
  for (const row of await draft.find("statements", { index: "byRole", where: { triple }, limit: edits.size + 1 })) {
    const left = edits.get(row.id)?.left;
    const claim = left ? left[0]?.row.id : fromRow(row).statement.lead.claim;
    if (claim) return claim;
  }
  return undefined;
}
