import type { View } from "../graph/view.ts";
import { BEGINNING, formatMoment } from "../time/moment.ts";
import type { Cell, ExportTable } from "./tables.ts";

const ESCAPED = /[&<>"\r]/g;
/** XML 1.0 has no way to write these. */
const FORBIDDEN = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
/** An edge points at its nodes, so it need not describe them. */
const OF_ENDS = /^(subject|object)(_type|_key|_id)?$|^(fact|entity)_id$/;

export async function* graphml(entities: ExportTable, facts: ExportTable, view: View): AsyncGenerator<string> {
  const clocks = { as_of: view.asOf, known_at: view.knownAt };
  const times = Object.entries(clocks).filter(([, at]) => at !== BEGINNING);
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n`;
  yield times.map(([name]) => `<key id="${name}" for="graph" attr.name="${name}" attr.type="string"/>\n`).join("");
  yield keysOf("node", entities) + keysOf("edge", facts);
  yield `<graph id="${escaped(view.group)}" edgedefault="directed">\n`;
  yield times.map(([name, at]) => `<data key="${name}">${formatMoment(at)}</data>\n`).join("");
  yield* elements("node", entities, { id: "entity_id" });
  yield* elements("edge", facts, { id: "fact_id", source: "subject_id", target: "object_id" });
  yield "</graph>\n</graphml>\n";
}

function keysOf(tag: string, { columns }: ExportTable): string {
  const keyOf = ({ name, type }: (typeof columns)[number], at: number): string =>
    OF_ENDS.test(name) ? "" : `<key id="${tag}${at}" for="${tag}" attr.name="${escaped(name)}" attr.type="${type}"/>\n`;
  return columns.map(keyOf).join("");
}

/** `links` gives the column for each attribute of the element. */
async function* elements(tag: string, table: ExportTable, links: Record<string, string>): AsyncGenerator<string> {
  const names = table.columns.map(({ name }) => name);
  const shown = names.map((name) => !OF_ENDS.test(name));
  const elementOf = (cells: readonly Cell[]): string => {
    const own = Object.entries(links).map(([name, column]) => ` ${name}="${escaped(cells[names.indexOf(column)])}"`);
    const data = cells.map((cell, at) =>
      cell !== null && shown[at] ? `<data key="${tag}${at}">${escaped(cell)}</data>` : "",
    );
    return `<${tag}${own.join("")}>${data.join("")}</${tag}>\n`;
  };
  for await (const rows of table.pages()) yield rows.map(elementOf).join("");
}

function escaped(cell: Cell | undefined): string {
  return String(cell)
    .replace(FORBIDDEN, "\uFFFD")
    .replace(ESCAPED, (character) => `&#${character.charCodeAt(0)};`);
}
