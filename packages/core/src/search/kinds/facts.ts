import { byId } from "../../graph/entities.ts";
import { factOf } from "../../graph/fact-list.ts";
import { page } from "../../graph/facts.ts";
import { Filters } from "../../graph/filters.ts";
import { believed } from "../../graph/recorded-time.ts";
import type { Fact } from "../../graph/results.ts";
import { sentenceOf } from "../../graph/sentence.ts";
import type { Source } from "../../graph/source.ts";
import { factTimes } from "../../graph/valid-time.ts";
import type { FactRow } from "../../store/rows.ts";
import { BEGINNING, FOREVER } from "../../time/moment.ts";
import type { Document } from "../shelf/document.ts";
import { FEW, idsIfWhole, type Kind } from "./kind.ts";
import { type Name, namesOf, overlap } from "./names.ts";
import { scan } from "./scan.ts";

const MOST_NAMES_KEPT = 100_000;

export const facts: Kind<Fact> = {
  name: "facts",

  async *all(source) {
    const names = new Map<string, Name[]>();
    for await (const rows of scan(source, "facts", 1000)) {
      if (names.size > MOST_NAMES_KEPT) names.clear();
      yield await documentsOf(source, rows, names);
    }
  },

  of: async (source, ids) =>
    documentsOf(source, await source.find("facts", { index: "key", where: { id: { in: ids } } })),

  times(view, request) {
    const { where, conditions } = factTimes(view, request);
    return { all: [{ where }, ...conditions] };
  },

  async few(source, view, { where, validity, during }) {
    if (!where?.facts) return undefined;
    return idsIfWhole(await page(source, { view, where: where.facts, validity, during, first: FEW }));
  },

  async read(source, view, ids, { where }) {
    const filter = where?.facts ? new Filters(source.ontology, view).fact(where.facts) : undefined;
    const rows = await source.find("facts", { index: "key", where: { id: { in: ids }, ...believed(view) }, filter });
    return rows.map((row) => factOf(row, view));
  },

  async text(source, view, fact) {
    if (fact.sentence !== null) return fact.sentence;
    const [subject, object] = await Promise.all([fact.subject, fact.object].map((id) => byId(source, { view, id })));
    return sentenceOf(fact, subject?.name ?? "", object?.name ?? "");
  },
};

/** A version has a document for each pair of names that its ends have had. Its own sentence may not name them. */
async function documentsOf(source: Source, rows: readonly FactRow[], known?: Map<string, Name[]>): Promise<Document[]> {
  const names = await namesOf(source, [...rows.map((row) => row.subject), ...rows.map((row) => row.object)], known);
  const documents: Document[] = [];
  for (const row of rows) {
    const { id, relation, attributes, sentence, recordedFrom, recordedTo, validFrom, validTo, until } = row;
    const own = { recordedFrom, recordedTo, wordedFrom: BEGINNING, wordedTo: FOREVER };
    for (const subject of names.get(row.subject) ?? []) {
      for (const object of names.get(row.object) ?? []) {
        const times = overlap(own, overlap(subject, object));
        if (!times) continue;
        const worded = sentenceOf({ relation, attributes }, subject.name, object.name);
        documents.push({
          owner: id,
          text: sentence === null ? worded : `${sentence}\n${worded}`,
          meaning: sentence ?? worded,
          ends: [row.subject, row.object],
          validFrom,
          validTo,
          until,
          ...times,
        });
      }
    }
  }
  return documents;
}
