import fc from "fast-check";
import { expect, test } from "vitest";
import { MERGE_BITS, REVIEW_BITS, scorePair } from "../../src/identity/match/score.ts";
import { sketchOf } from "../../src/identity/match/sketch.ts";
import { slips } from "../../src/identity/match/spelling.ts";
import { sweep } from "../../src/identity/match/sweep.ts";

const type = { name: "T", keys: ["email"], stable: ["born"] };
const party = (name, attributes = {}, more = {}) => ({
  id: `${name} ${JSON.stringify(attributes)}`,
  type: "T",
  keys: [],
  names: [name],
  values: Object.fromEntries(Object.entries(attributes).map(([attribute, value]) => [attribute, [value]])),
  neighbours: [],
  ...more,
});

function score(a, b, others = []) {
  const all = [a, b, ...others].map(sketchOf);
  return scorePair(a, b, type, (term) => all.filter(({ terms }) => terms.has(term)).length);
}

function band(a, b, others?) {
  const { bits } = score(a, b, others);
  return bits >= MERGE_BITS ? "merge" : bits > REVIEW_BITS ? "ask" : "apart";
}

test.each([
  ["Tarn Cider Ltd", "The Tarn Cider Company Limited", "merge"],
  ["Tarn Cider B. V.", "Tarn Cider", "merge"],
  ["Tarn & Holt Intl Inc", "Tarn and Holt International", "merge"],
  ["Brask Enginering LLC", "Brask Engineering", "merge"],
  ["Open AI", "OpenAI", "merge"],
  ["Holt, Mira", "Dr. Mira Holt", "merge"],
  ["Zoë Müller", "Zoe Muller", "merge"],
  ["Ирина Волкова", "Irina Volkova", "merge"],
  ["ООО «Ромашка»", "Ромашка", "merge"],
  ["株式会社青空商事", "青空商事", "merge"],
  ["(주식회사) 한빛물산", "한빛물산", "merge"],
  ["M. Holt", "Mira Holt", "ask"],
  ["Bill Brask", "William Brask", "ask"],
  ["Maria Brask", "Mario Brask", "ask"],
  ["Tarn Cider AG", "Tarn Cider GmbH", "ask"],
  ["Nguyễn Văn Hùng", "Nguyễn Văn Hưng", "ask"],
  ["Town 12", "Town 13", "apart"],
  ["Harbour Fund II LP", "Harbour Fund III LP", "apart"],
  ["Teo Brask", "Teo Brask Jr.", "apart"],
  ["Mr Teo Brask", "Mrs Teo Brask", "apart"],
  ["Police (India)", "Police (Indonesia)", "apart"],
  ["Bank (China)", "Bank of China", "apart"],
  ["Tarn Cider", "Tarn Cider Europe", "apart"],
  ["東京 Labs", "大阪 Labs", "apart"],
  ["王伟", "王芳", "apart"],
  ["محمد علي", "محمد حسن", "apart"],
])("by name alone, %s and %s: %s", (a, b, expected) => {
  expect([band(party(a), party(b)), band(party(b), party(a))]).toEqual([expected, expected]);
});

test("attributes settle a variant, and rare values count for more", () => {
  const crowd = Array.from({ length: 50 }, (_, n) => party(`Other ${n}`, { town: "Ghent" }));
  const inTown = (town) => band(party("M. Holt", { town }), party("Mira Holt", { town }), crowd);
  expect([inTown("Ghent"), inTown("Turku")]).toEqual(["ask", "merge"]);
});

test("shared neighbours settle a variant, but not another name", () => {
  const related = (name) => party(name, {}, { neighbours: ["a", "b"] });
  expect(band(related("M. Holt"), related("Mira Holt"))).toBe("merge");
  expect(band(related("Teo Holt"), related("Mira Holt"))).toBe("apart");
});

test("a household is not one person", () => {
  const home = { street: "12 Quay Lane", postcode: "TQ13 8DF", phone: "555 0100 200" };
  expect(band(party("Mira Holt", home), party("Teo Holt", home))).toBe("ask");
  expect(
    band(party("Mira Holt", { ...home, dob: "1951-02-03" }), party("Teo Holt", { ...home, dob: "1988-11-20" })),
  ).toBe("apart");
});

test("a slip in a stable attribute is forgiven only when something else agrees", () => {
  const born = (born, more = {}) => party("Mira Holt", { born, ...more });
  expect(band(born("1950"), born("1980"))).toBe("apart");
  expect(band(born("1951-02-03"), born("1951-02-08"))).toBe("ask");
  expect(band(born("1951-02-03", { postcode: "TQ13 8DF" }), born("1951-02-08", { postcode: "tq138df" }))).toBe("merge");
});

test("an entity that fits two incompatible ones joins neither, in any order", async () => {
  for (const trio of [
    [party("Mira Holt"), party("Mira Holt", { born: "1950" }), party("Mira Holt", { born: "1980" })],
    [party("Tarn Cider"), party("Tarn Cider AG"), party("Tarn Cider Ltd")],
  ]) {
    for (const first of [0, 1, 2]) {
      const parties = [...trio.slice(first), ...trio.slice(0, first)];
      const proposals = await sweep({ type, parties, pause: () => undefined });
      expect(proposals.filter(({ merge }) => merge)).toEqual([]);
      expect(proposals.filter(({ rule }) => rule === "AMBIGUOUS")).toHaveLength(2);
    }
  }
});

test("the signals of any pair add up to its score", () => {
  const name = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("Mira Holt", "M Holt", "The", "Ltd", "12", "&"),
  );
  const any = fc.tuple(name, fc.dictionary(fc.constantFrom("born", "email", "x"), fc.jsonValue({ maxDepth: 1 })));
  const check = (a, b) => {
    const { bits, signals } = score(party(...a), party(...b));
    expect(Number.isFinite(bits)).toBe(true);
    expect(signals().reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(bits);
  };
  fc.assert(fc.property(any, any, check), { seed: 5, numRuns: 200 });
});

test("a swap of two letters is one slip", () => {
  expect([
    slips("holt", "hlot", 2),
    slips("holt", "hot", 2),
    slips("holt", "bolts", 2),
    slips("holt", "mira", 2),
  ]).toEqual([1, 1, 2, 3]);
});
