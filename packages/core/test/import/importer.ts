import { writeFileSync } from "node:fs";
import { defineOntology, z } from "@erstwhile/ontology";
import { strToU8, zipSync } from "fflate";
import { afterAll } from "vitest";
import { Engine, exportGraph } from "../../src/index.ts";
import { freshGroup, openTestStore, scratchPath } from "../stores.ts";

const ontology = defineOntology({
  open: true,
  entities: {
    Person: { schema: z.object({ born: z.string().regex(/^\d{4}(-\d\d){0,2}$/) }) },
    Company: {
      schema: z.object({
        revenue: z.number(),
        staff: z.number().int(),
        listed: z.boolean(),
        tags: z.array(z.string()),
      }),
    },
  },
  relations: {
    WORKS_AT: {
      from: ["Person"],
      to: ["Company"],
      cardinality: "onePerSubject",
      schema: z.object({ role: z.string() }),
    },
  },
});

export const store = await openTestStore();
export const engine = await Engine.open({ store, ontology });
afterAll(() => engine.close());

export class Importer {
  readonly group = freshGroup();
  rowsPerCommit: number | undefined;

  start(file: string, content: string | Uint8Array, options = {}) {
    const path = scratchPath();
    writeFileSync(path, content);
    return engine.imports.run({ group: this.group, path, file, options, rowsPerCommit: this.rowsPerCommit });
  }

  /** The last report, with the rejects of them all. */
  async run(...args: Parameters<Importer["start"]>) {
    const reports = [];
    for await (const report of this.start(...args)) reports.push(report);
    const rejects = reports.flatMap((report) => report.rejects.map(({ line, reason }) => `${line}: ${reason}`));
    return { ...reports.at(-1), rejects, text: reports.map(({ rejectsFile }) => rejectsFile.text).join("") };
  }

  async export(request: object) {
    let all = "";
    for await (const text of (await exportGraph(engine, { group: this.group, ...request })).text) all += text;
    return all;
  }

  /** The exported rows, without what differs between groups. */
  async rows(request = {}) {
    const text = await this.export({ format: "csv", validity: "all", ...request });
    const rows = text.split("\r\n").slice(1, -1);
    return rows
      .map((row) =>
        row
          .replace(/\b0[a-z\d]{16,}|(?<=,)f[\w-]{20},[^,]+/g, "")
          .replace(/^,+|,+$/g, "")
          .replace(/,+/g, ","),
      )
      .sort();
  }

  async episodes(where = {}) {
    const view = await engine.graph.view({ group: this.group });
    return (await engine.graph.episodes([{ view, where, oldestFirst: true }]))[0].nodes;
  }
}

type Cell = string | number | Date | { error: string } | null;

export function workbook(sheets: Record<string, Cell[][]>): Uint8Array {
  const cellOf = (cell: Cell, at: string) => {
    if (cell === null) return "";
    if (typeof cell === "string") return `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    if (typeof cell === "number") return `<c r="${at}"><v>${cell}</v></c>`;
    if (cell instanceof Date) return `<c r="${at}" s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v></c>`;
    return `<c r="${at}" t="e"><v>${cell.error}</v></c>`;
  };
  const rowOf = (cells: Cell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellOf(cell, `${"ABCDEFGH"[column]}${row + 1}`)).join("")}</row>`;
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const names = Object.keys(sheets);
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${names.map((name, n) => `<sheet name="${name}" r:id="s${n}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, n) => link(`s${n}`, "worksheet", `worksheets/sheet${n}.xml`)).join("")}${link("t", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowOf).join("")}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
