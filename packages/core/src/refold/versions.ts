// A fact and an attribute's value are folded alike. This is where their rows differ.
import { isDeepStrictEqual } from "node:util";
import type { Attributes } from "@erstwhile/ontology";
import { present } from "../collections.ts";
import type { Triple } from "../fold/statement.ts";
import type { Mark } from "../fold/stretches.ts";
import type { Draft } from "../ledger/draft.ts";
import type { FactRow, Recorded, ValueRow, VersionRow } from "../store/rows.ts";
import { BEGINNING, FOREVER } from "../time/moment.ts";

/** What is believed of one fact or value, apart from when it was recorded. */
export interface Belief extends Omit<VersionRow, keyof Recorded> {
  readonly object: string | null;
  readonly sentence: string | null;
  readonly attributes: Attributes;
  readonly marks: readonly Mark[];
  /** Whether it is a first undated value, which stands for all earlier time. */
  readonly timeless: boolean;
}

export interface Current {
  readonly triple: string;
  readonly belief: Belief;
  readonly row: FactRow | ValueRow;
}

export async function loadCurrent(id: string, { triple, object }: Triple, draft: Draft): Promise<Current> {
  const query = {
    index: "key",
    where: { id, recordedTo: FOREVER },
    order: { by: ["recordedFrom"], descending: true },
    limit: 1,
  } as const;
  const row = present((await (object === null ? draft.find("values", query) : draft.find("facts", query)))[0]);
  const { subject, relation, validFrom, validFromPrecision, validFromInferred, validTo, validToPrecision } = row;
  const common = { id, subject, relation, validFrom, validFromPrecision, validFromInferred, validTo, validToPrecision };
  if ("value" in row) {
    const rest = {
      object: null,
      sentence: null,
      attributes: { value: row.value },
      marks: [],
      timeless: row.since === BEGINNING,
    };
    return { triple, row, belief: { ...common, ...rest } };
  }
  const rest = {
    object: row.object,
    sentence: row.sentence,
    attributes: row.attributes,
    marks: row.marks as Mark[],
    timeless: false,
  };
  return { triple, row, belief: { ...common, ...rest } };
}

export function isDisputed({ marks }: Pick<Belief, "marks">): boolean {
  return marks.some(([attribute]) => attribute === null);
}

export function closeVersion({ row }: Current, draft: Draft): void {
  if ("value" in row) draft.close("values", row);
  else draft.close("facts", row);
}

/** Appends a version, unless the current one already says the same. */
export function saveVersion(belief: Belief, current: Current | undefined, event: boolean, draft: Draft): void {
  if (current) {
    const visible = (one: Belief): unknown => ({ ...one, marks: isDisputed(one) });
    if (isDeepStrictEqual(visible(belief), visible(current.belief))) {
      const { row } = current;
      if ("marks" in row && !isDeepStrictEqual(row.marks, belief.marks))
        draft.update("facts", { ...row, marks: belief.marks });
      return;
    }
    closeVersion(current, draft);
  }

  const {
    id,
    subject,
    relation,
    object,
    attributes,
    validFrom,
    validFromPrecision,
    validFromInferred,
    validTo,
    validToPrecision,
  } = belief;
  const { recordedFrom, recordedTo } = draft.recorded;
  if (object === null) {
    const [value, since] = [attributes.value ?? null, belief.timeless ? BEGINNING : validFrom];
    draft.insert("values", {
      id,
      subject,
      relation,
      validFrom,
      validFromPrecision,
      validFromInferred,
      validTo,
      validToPrecision,
      recordedFrom,
      recordedTo,
      value,
      since,
    });
    return;
  }
  const until = event ? FOREVER : validTo;
  draft.insert("facts", {
    id,
    subject,
    relation,
    object,
    sentence: belief.sentence,
    attributes,
    validFrom,
    validFromPrecision,
    validFromInferred,
    validTo,
    validToPrecision,
    recordedFrom,
    recordedTo,
    disputed: isDisputed(belief),
    until,
    lapsed: until <= recordedFrom,
    marks: belief.marks,
  });
}

/** The attributes and marks that a fact had gathered by the end of the instant `time`. */
export function gatheredBy(
  { attributes, marks }: Pick<Belief, "attributes" | "marks">,
  time: number,
): Pick<Belief, "attributes" | "marks"> {
  const later = new Set(marks.filter(([, since]) => since > time).map(([attribute]) => attribute));
  return {
    attributes: Object.fromEntries(Object.entries(attributes).filter(([name]) => !later.has(name))),
    marks: marks.filter(([, since]) => since <= time),
  };
}
