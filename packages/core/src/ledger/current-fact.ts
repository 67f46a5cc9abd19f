import { present } from "../collections.ts";
import { ErstwhileError, quoted } from "../errors.ts";
import type { ClaimRow, FactRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Draft } from "./draft.ts";

export async function currentFact(id: string, draft: Draft): Promise<FactRow> {
  const [fact] = await draft.find("facts", { index: "key", where: { id, recordedTo: FOREVER } });
  if (!fact) throw new ErstwhileError("NOT_FOUND", `This group has no current fact with the id ${quoted(id)}.`);
  return fact;
}

export async function storedClaim(id: string, draft: Draft): Promise<ClaimRow> {
  return present((await draft.find("claims", { index: "key", where: { id } }))[0]);
}

/** The earliest stated of the claims that a current fact cites. */
export async function citedClaim(fact: string, draft: Draft): Promise<ClaimRow> {
  const [evidence] = await draft.find("evidence", {
    index: "key",
    where: { fact, recordedTo: FOREVER },
    order: { by: ["stated", "episode", "claim"] },
    limit: 1,
  });
  return storedClaim(present(evidence).claim, draft);
}
