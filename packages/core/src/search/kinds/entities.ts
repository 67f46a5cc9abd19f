import { groupBy } from "../../collections.ts";
import { page } from "../../graph/entities.ts";
import { Filters } from "../../graph/filters.ts";
import type { Entity } from "../../graph/results.ts";
import { describeAttributes } from "../../graph/sentence.ts";
import type { Source } from "../../graph/source.ts";
import { entityTimes } from "../../graph/valid-time.ts";
import { attributes } from "../../graph/values.ts";
import { NAME_ATTRIBUTE } from "../../identity/name-attribute.ts";
import type { EntityRow } from "../../store/rows.ts";
import { BEGINNING } from "../../time/moment.ts";
import { ALWAYS, ALWAYS_WORDED, type Document } from "../shelf/document.ts";
import { FEW, idsIfWhole, type Kind } from "./kind.ts";
import { nameOf, overlap, type Wording } from "./names.ts";
import { scan } from "./scan.ts";

export const entities: Kind<Entity> = {
  name: "entities",

  async *all(source) {
    for await (const rows of scan(source, "entities", 1000)) yield await documentsOf(source, rows);
  },

  of: async (source, ids) =>
    documentsOf(source, await source.find("entities", { index: "key", where: { id: { in: ids } } })),

  times: () => ({ all: [] }),

  few: async (source, view, { where }) =>
    where?.entities ? idsIfWhole(await page(source, { view, where: where.entities, first: FEW })) : undefined,

  async read(source, view, ids, { where }) {
    const filter = where?.entities ? new Filters(source.ontology, view).entity(where.entities) : undefined;
    const rows = await source.find("entities", {
      index: "key",
      where: { id: { in: ids }, ...entityTimes(view) },
      filter,
    });
    return rows.map(({ id, type, name }) => ({ id, type, name }));
  },

  async text(source, view, entity) {
    const details = describeAttributes(await attributes(source, { view, entity }));
    return `${entity.name} (${entity.type}${details && `; ${details}`})`;
  },
};

/** A name, each other spelling and each attribute's value is a document, since each has times of its own. */
async function documentsOf(source: Source, rows: readonly EntityRow[]): Promise<Document[]> {
  const ids = { in: [...new Set(rows.map(({ id }) => id))] };
  const [aliases, values] = await Promise.all([
    source.find("aliases", { index: "key", where: { entity: ids } }),
    source.find("values", { index: "bySubject", where: { subject: ids } }),
  ]);
  const aliasesOf = groupBy(aliases, ({ entity }) => entity);
  const valuesOf = groupBy(values, ({ subject }) => subject);
  const documents: Document[] = [];
  for (const row of rows) {
    const name = nameOf(row);
    const add = (wording: Wording, meaning: string, text = meaning): void => {
      const times = overlap(name, wording);
      if (times) documents.push({ owner: row.id, text, meaning, part: wording === name ? 0 : 1, ...times, ...ALWAYS });
    };
    add(name, row.name, `${row.name}\n${row.type}`);
    for (const alias of aliasesOf.get(row.id) ?? []) {
      if (alias.normalName !== row.normalName) add({ ...alias, ...ALWAYS_WORDED }, alias.name);
    }
    for (const value of valuesOf.get(row.id) ?? []) {
      if (value.relation === NAME_ATTRIBUTE || value.validFrom === BEGINNING) continue;
      const said = describeAttributes({ [value.relation]: value.value });
      add({ ...value, wordedFrom: value.since, wordedTo: value.validTo }, `${row.name} (${said})`);
    }
  }
  return documents;
}
