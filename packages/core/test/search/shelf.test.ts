import { expect, test } from "vitest";
import { LocalModel } from "../../src/search/embedding/local-model.ts";
import { decodeVector, encodeVector, unit } from "../../src/search/embedding/vector.ts";
import { planOf } from "../../src/search/plan.ts";
import { nearest } from "../../src/search/rank/nearest.ts";
import { retrieve } from "../../src/search/rank/retrieve.ts";
import { ALWAYS, ALWAYS_WORDED, digestOf } from "../../src/search/shelf/document.ts";
import { Shelf } from "../../src/search/shelf/shelf.ts";
import { queryTerms } from "../../src/search/text/terms.ts";
import { vectorOf } from "./scripted-embedder.ts";

const documentOf = (owner, text) => ({
  owner,
  text,
  meaning: text,
  recordedFrom: 1,
  recordedTo: 9,
  ...ALWAYS,
  ...ALWAYS_WORDED,
});

test("sign codes find what an exact scan finds, among the documents that a filter allows", async () => {
  const shelf = new Shelf(2 ** 24);
  const texts = Array.from({ length: 8000 }, (_, n) => `all a${n % 13} b${n % 47} c${n % 101} d${n}`);
  for (const text of texts) {
    shelf.add(documentOf(text, text));
    shelf.attach(text, digestOf(text), decodeVector(encodeVector(vectorOf(text))));
  }
  const mask = Uint8Array.from(texts, (_, doc) => Number(doc % 4 > 0));
  const allowed = [...mask.keys()].filter((doc) => mask[doc]);
  for (const text of ["a1 b2 c3", "all b40 d77", "a5 c99 d4000"]) {
    const query = unit(vectorOf(text));
    const exact = allowed.map((doc) => shelf.vectors.similarity(query, doc)).sort((a, b) => b - a);
    const { best } = await nearest({ shelf, allowed: { mask, count: allowed.length } }, query, 10);
    expect(best.map(({ score }) => score)).toEqual(exact.slice(0, 10));
    // A filter that is checked afterwards needs the order to hold all the way down.
    const all = { mask, count: allowed.length, meanLength: 5 };
    const plan = planOf({ views: [{}], query: "", options: { methods: ["VECTOR"], minSimilarity: -1 } });
    const deep = (await retrieve({ shelf, eligible: all, allowed: all }, plan, query, 400)).candidates.ranked();
    const cosines = deep.map(({ signals }) => signals[0].value);
    expect(cosines).toEqual(cosines.toSorted((a, b) => b - a));
    expect(shelf.vectors.shortlist(query, { mask, count: allowed.length }, 10).length).toBeLessThan(2500);
  }
});

test("an erased owner leaves no term, and an unchanged text keeps its place", () => {
  const shelf = new Shelf(0);
  for (let n = 0; n < 200; n++) shelf.add(documentOf(`o${n}`, n === 70 ? "common secret" : "common"));
  shelf.replace(["o1"], [documentOf("o1", "common")]);
  shelf.erase(["o70"]);
  const matches = (query) => {
    const docs = [];
    shelf.postings.score(queryTerms(query), { mask: new Uint8Array(200).fill(1), count: 200, meanLength: 1 }, (doc) =>
      docs.push(doc),
    );
    return docs.length;
  };
  expect([matches("secret"), matches("common"), shelf.size, shelf.pending]).toEqual([0, 199, 200, 199]);
});

test("a local model that has been closed starts no process", async () => {
  const model = new LocalModel({ provider: "local" }, "any");
  model.close();
  await expect(model.embed(["text"])).rejects.toThrow(/closed/);
});
