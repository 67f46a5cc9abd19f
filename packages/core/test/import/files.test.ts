import { expect, test } from "vitest";
import { readDate } from "../../src/import/dates.ts";
import { readNumber } from "../../src/import/numbers.ts";
import { Importer, workbook } from "./importer.ts";

const HEADER = ["subject", "relation", "object", "valid_from", "role"];
const CLEAN = `${HEADER}\nZoë,WORKS_AT,"Acme, Inc.",2019-03-14,Cook\nAda,WORKS_AT,Globex,2020-05,\n`;
const RECORDS = [
  {
    subject: { name: "Zoë", type: "Person" },
    relation: "WORKS_AT",
    object: "Acme, Inc.",
    validFrom: "2019-03-14",
    attributes: { role: "Cook" },
  },
  { subject: "Ada", relation: "WORKS_AT", object: "Globex", validFrom: "2020-05", role: null },
];
const SHEET = [
  ["Staff"],
  [],
  HEADER,
  ["Zoë", "WORKS_AT", "Acme, Inc.", new Date("2019-03-14"), "Cook"],
  ["Ada", "WORKS_AT", "Globex", "May 2020"],
];

test("the same rows, however they are saved, are the same rows", async () => {
  const importer = new Importer();
  expect(await importer.run("staff.csv", CLEAN)).toMatchObject({ kind: "facts", added: 2, rejected: 0 });
  expect(await importer.rows()).toEqual([
    "Ada,Person,WORKS_AT,Globex,Company,2020-05,false,false",
    'Zoë,Person,WORKS_AT,"Acme, Inc.",Company,2019-03-14,false,false,Cook',
  ]);
  const variants = [
    [
      "staff.CSV",
      "\uFEFFStaff list\r\n\r\nSubject;Relation;Object;Valid From;ROLE;\r\nZoe\u0308;works at;Acme, Inc.;14.03.2019;Cook;\r\n;;;;;\r\n Ada ;Works_At;Globex;05/2020;;",
    ],
    [
      "staff.tsv",
      "role\tstart\ttarget\tpredicate\tsource\rCook\tMarch 14th, 2019\tAcme, Inc.\tWORKS_AT\tZoë\r\t2020/05\tGlobex\tWORKS_AT\tAda",
    ],
    ["staff.csv", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["staff.csv", Buffer.from(CLEAN, "latin1"), { encoding: "windows-1252" }],
    [
      "staff.csv",
      'who,where,when,role,subject\nZoë,"Acme, Inc.",3/14/2019,Cook,x\nAda,Globex,2020-05,,y',
      { map: { subject: "who", object: "Where", validFrom: "when" }, set: { relation: "WORKS_AT" } },
    ],
    ["staff.json", JSON.stringify(RECORDS, null, 2)],
    ["staff.json", JSON.stringify({ count: 2, data: { rows: RECORDS } }), { list: "data.rows" }],
    ["staff.jsonl", RECORDS.map((record) => JSON.stringify(record)).join("\n\n")],
    ["staff.xlsx", workbook({ Notes: [["Made by hand"]], Staff: SHEET })],
  ];
  for (const [file, content, options] of variants)
    expect(await importer.run(file, content, options), file).toMatchObject({ added: 0, skipped: 2, rejects: [] });
});

test("attributes take their declared types, and an undeclared type takes every column", async () => {
  const importer = new Importer();
  const csv = `type;key;name;revenue;staff;listed;tags;born;Post Code
company;007;Acme;−1.234,5;1.200;YES;a|b;;1010
Person;;Ada;;;;;10 Dec 1985;
Boat;;Skua;;12;TRUE;;;0101`;
  const report = await importer.run("things.csv", csv, { decimal: "comma" });
  expect(report).toMatchObject({
    added: 3,
    ignored: [{ column: "Post Code", types: ["Company"] }],
    undeclared: ["Boat"],
  });
  expect(await importer.rows({ table: "entities" })).toEqual([
    'Boat,Skua,12,true,"{""postCode"":""0101""}"',
    'Company,Acme,007,-1234.5,1200,true,"[""a"",""b""]"',
    "Person,Ada,1985-12-10",
  ]);
});

test.each([
  ["a.csv", `${CLEAN}Bo,WORKS_AT,Acme,03/04/2021,`, /Line 4, valid_from: .* 2021-04-03 or 2021-03-04.*--date-order/],
  ["a.csv", `${CLEAN}Bo,WORKS_AT,Acme,2021-03-04 09:30,`, /Line 4.*--time-zone/],
  ["a.csv", 'type,name,revenue\nCompany,Acme,"1,200"', /1200 or 1.2.*--decimal/],
  ["a.csv", `${CLEAN}"Bo,WORKS_AT,Acme,2021,\nCy,WORKS_AT,Acme,2021,`, /Line 4 .* never closed/],
  ["a.csv", Buffer.from(CLEAN, "latin1"), /--encoding/],
  ["a.csv", "subject,object,text\nAda,Acme,Hello", /a column for relation.*--map relation=/],
  ["a.csv", "type,name,Name\nPerson,Ada,Bo", /Two columns are named/],
  ["a.csv", "type,name,text\nPerson,Ada,Hello", /--as entities or --as episodes/],
  ["a.csv", `${HEADER}\n`, /no rows/],
  ["a.json", JSON.stringify({ rows: RECORDS }), /--list/],
  ["a.json", JSON.stringify(RECORDS).slice(0, -1), /ends too early/],
  ["a.xlsx", workbook({ One: SHEET, Two: SHEET }), /--sheet one of "One", "Two"/],
  ["a.xlsx", CLEAN, /not an xlsx workbook/],
  ["a.pdf", CLEAN, /--format/],
])("an unclear or damaged file stores nothing, and says what to do (%#)", async (file, content, message) => {
  const importer = new Importer();
  await expect(importer.run(file, content)).rejects.toThrow(message);
  expect(await importer.episodes()).toEqual([]);
});

test("bad rows are told by their line, and their formulas stay text", async () => {
  const rows = [
    'Ada,WORKS_AT,Acme,2020,"two\r\nlines"',
    "",
    "=1+1,WORKS_AT,Acme,soon,-5",
    "Bo,WORKS_AT,Acme, Inc.,2020,Cook",
    ",WORKS_AT,Acme,,",
  ];
  const { rejects, text, added } = await new Importer().run("a.csv", [HEADER, ...rows].join("\r\n"));
  expect(added).toBe(1);
  expect(rejects).toEqual([
    expect.stringMatching(/^5: valid_from: "soon" is not a date/),
    "6: The row has 6 cells, but the header has 5.",
    "7: The subject is empty.",
  ]);
  expect(text).toContain(`"'=1+1",WORKS_AT,Acme,soon,-5\r\n`);

  const sheet = workbook({ Staff: [...SHEET, ["Bo", "WORKS_AT", "Acme", { error: "#N/A" }]] });
  expect((await new Importer().run("a.xlsx", sheet)).rejects).toEqual([
    "6: valid_from: #N/A is a spreadsheet's error.",
  ]);
  const json = `[\n7,\n{\n"type": "Person",\n"name": "Ada"\n},\n{"type": "Person", "name": "Bo",\n"key": 12345678901234567890}]`;
  expect((await new Importer().run("a.json", json)).rejects).toEqual([
    "2: The record is not an object.",
    expect.stringMatching(/^7: key: .* too many digits/),
  ]);
});

test("dates and numbers are read as people write them, or not at all", () => {
  const lisbon = { timeZone: "Europe/Lisbon", dateOrder: "dmy" };
  const dates = {
    "3/4/2019": "2019-04-03",
    "20190304": "2019-03-04",
    "2019年3月4日": "2019-03-04",
    "Mon, 4 Mar 2019 09:30:00 GMT": "2019-03-04T09:30:00.000Z",
    "4-Sept-2019 12:05 am": "2019-09-04T00:05:00.000+01:00",
    "2019-03-04 09:30:00.25+0530": "2019-03-04T09:30:00.250+05:30",
  };
  for (const [text, date] of Object.entries(dates)) expect(readDate(text, lisbon)).toBe(date);
  for (const text of ["12/31/2019", "4/3/19", "43528", "30 Feb 2019", "2019.1", "Mar 2019 09:30", "13:30"])
    expect(() => readDate(text, lisbon), text).toThrow("is not a date");
  for (const text of ["2024-03-31 01:30", "2024-10-27 01:30"])
    expect(() => readDate(text, lisbon)).toThrow("clocks changed");

  const numbers = {
    "1,234.5": 1234.5,
    "1.234,5": 1234.5,
    "1\u00A0234": 1234,
    "12,5": 12.5,
    "1.234": 1.234,
    "1e3": 1000,
  };
  for (const [text, number] of Object.entries(numbers)) expect(readNumber(text, {}, false)).toBe(number);
  for (const text of ["0x10", "1,23,4", "1e999", "$5"])
    expect(() => readNumber(text, {}, false)).toThrow("not a number");
});

test("a chat log becomes messages in a thread, and only what is new is added again", async () => {
  const importer = new Importer();
  const log =
    "[2024-03-14 09:30] Ada: Plans\nNote: bring tea\n14/03/2024, 09:31 - Bo: ok\n14/03/2024, 09:31 - Bo: ok\n";
  await importer.run("crew.chat", log, { timeZone: "Asia/Tokyo" });
  const grown = await importer.run("crew.chat", `${log}2024-03-15T08:00Z <ada> Done`, { timeZone: "Asia/Tokyo" });
  expect(grown).toMatchObject({ kind: "episodes", added: 1, skipped: 3 });
  const episodes = await importer.episodes({ thread: "crew" });
  expect(episodes.map(({ speaker, content }) => `${speaker}|${content}`)).toEqual([
    "Ada|Plans\nNote: bring tea",
    "Bo|ok",
    "Bo|ok",
    "ada|Done",
  ]);
  expect(episodes[0]).toMatchObject({
    source: "MESSAGE",
    status: "AWAITING_MODEL",
    referenceTime: Date.parse("2024-03-14T00:30Z"),
    referenceOffset: 540,
  });
});

test("a document is an episode, and a key is not given to other content", async () => {
  const importer = new Importer();
  await importer.run("notes.md", "# Notes\r\n\r\nAda left.\r\n", { referenceTime: "4 May 2021" });
  expect(await importer.run("notes.md", "# Notes\n\nAda left.")).toMatchObject({ added: 0, skipped: 1 });
  const tickets = await importer.run("tickets.csv", "key,body,Ticket Type\nt1,Hello,bug\nt1,Other,bug");
  expect(tickets.rejects).toEqual(['3: The key "t1" belongs to an episode with other content.']);
  expect(await importer.episodes()).toMatchObject([
    { source: "TEXT", name: "notes.md", content: "# Notes\n\nAda left.", referenceTime: Date.parse("2021-05-04") },
    { key: "t1", metadata: { ticketType: "bug", import: tickets.import.id, line: 2 } },
  ]);
});
