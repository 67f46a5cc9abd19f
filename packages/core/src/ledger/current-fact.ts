import { ErstwhileError, quoted } from "../errors.ts";
import type { FactRow } from "../store/rows.ts";
import { FOREVER } from "../time/moment.ts";
import type { Draft } from "./draft.ts";

export async function currentFact(id: string, draft: Draft): Promise<FactRow> {
  const [fact] = await draft.find("facts", { index: "key", where: { id, recordedTo: FOREVER } });
  if (!fact) throw new ErstwhileError("NOT_FOUND", `This group has no current fact with the id ${quoted(id)}.`);
  return fact;
}
