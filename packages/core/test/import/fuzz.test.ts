import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { ErstwhileError } from "../../src/index.ts";
import { onNeo4j } from "../stores.ts";
import { Importer, workbook } from "./importer.ts";

const { ERSTWHILE_FUZZ } = process.env;
const ROUNDS = Number(ERSTWHILE_FUZZ ?? (onNeo4j ? 20 : 120));
const SEED = ERSTWHILE_FUZZ ? Date.now() : 1;

const ROWS = [
  ["subject", "relation", "object", "valid_from", "valid_to", "subject.born", "object.staff", "attributes"],
  ["Ada", "WORKS_AT", "Acme", "2019-03-04", "14 May 2021 09:30Z", "1985", "12", '{"role":"Cook"}'],
  ["Bo", "works at", "Globex", "2020", "", "31.12.1990", "1,200.0", ""],
];
const RECORDS = ROWS.slice(1).map((row) => Object.fromEntries(row.map((cell, at) => [ROWS[0][at], cell])));
const FILES = {
  "a.csv": ROWS.map((row) => row.map((cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))).join(
    "\n",
  ),
  "b.tsv": "type\tname\tkey\ttags\tother\nCompany\tAcme\t1\t[]\t2\nBoat\tSkua\t\ta;b\t3",
  "c.json": JSON.stringify(RECORDS, null, 1),
  "d.jsonl":
    '{"type":"Boat","name":"Skua","size":{"a":[1]}}\n{"type":"Company","name":"Acme","revenue":1,"tags":["a"]}',
  "e.chat": "[2024-03-14 09:30Z] Ada: Hello\nthere\n2024-03-15 <bo> ok",
  "f.jsonl": '{"role":"user","content":"Hi","time":"2024","key":"k","more":[1]}',
  "g.xlsx": workbook({ One: ROWS }),
};
const PIECES = [
  ...'",;\t\n\r\0{}[]:\\-/.09\uFEFF😀',
  "\\ud800",
  "__proto__",
  "constructor",
  "1e999",
  "null",
  "+275760-09-14",
  "x".repeat(600),
  "[".repeat(5000),
];
const VALUES = [
  null,
  true,
  -0,
  1e300,
  "",
  " ",
  "\ud800",
  "#N/A",
  [],
  [[null]],
  {},
  { name: {} },
  JSON.parse('{"__proto__":1}'),
  "9999-99-99",
  "x".repeat(11_000),
];

test(`a damaged file gives rows, rejects or a clean error, and nothing more on a second run (seed ${SEED})`, async () => {
  const random = seedrandom(String(SEED));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const damaged = (file: string) => {
    if (file.endsWith("jsonl") && random() < 0.6) {
      const record = JSON.parse(pick(FILES[file].split("\n")));
      return JSON.stringify({
        ...record,
        [pick([...Object.keys(record), "attributes", "__proto__", "\0"])]: pick(VALUES),
      });
    }
    let bytes = Buffer.from(FILES[file]);
    for (let edits = 1 + Math.floor(random() * 3); edits > 0; edits--) {
      const at = Math.floor(random() * bytes.length);
      const piece = random() < 0.1 ? Buffer.of(random() * 256) : Buffer.from(pick(PIECES));
      bytes = Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + pick([0, 0, piece.length, 9]))]);
    }
    return bytes;
  };

  const totals = { added: 0, rejected: 0, refused: 0 };
  const importer = new Importer();
  for (let round = 0; round < ROUNDS; round++) {
    const file = pick(Object.keys(FILES));
    const content = damaged(file);
    const what = `${file}: ${JSON.stringify(String(content).slice(0, 400))}`;
    const report = await importer.run(file, content).catch((error) => {
      expect(error, `${what}\n${error.stack}`).toBeInstanceOf(ErstwhileError);
      totals.refused++;
    });
    if (!report) continue;
    expect(report.added + report.skipped + report.rejected, what).toBe(report.rows);
    expect(await importer.run(file, content), what).toMatchObject({ added: 0, rejected: report.rejected });
    totals.added += report.added;
    totals.rejected += report.rejected;
  }
  expect(Math.min(...Object.values(totals))).toBeGreaterThan(0);
}, 600_000);
