import fc from "fast-check";
import { expect, test } from "vitest";
import { passageAround, segments } from "./segments.ts";

const marked = (text, quotes) => segments(text, quotes).flatMap((each) => (each.within.length > 0 ? each.text : []));

test("whatever is quoted, the text comes out whole", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab A.(*\\[\n青😀-") });
  const quote = fc.record({ text, kind: fc.constantFrom("claim" as const, "mention" as const) });
  fc.assert(
    fc.property(text, fc.array(quote), (whole, quotes) => {
      expect(
        segments(whole, quotes)
          .map((each) => each.text)
          .join(""),
      ).toBe(whole);
    }),
    { seed: 1 },
  );
});

test("a quote is found whatever its case and spacing, and a mention is no part of a longer word", () => {
  expect(marked("She (Ann)\n left.", [{ text: "she (ann) left" }])).toEqual(["She (Ann)\n left"]);
  expect(marked("Anna met Ann.", [{ text: "Ann", kind: "mention" }])).toEqual(["Ann"]);
  expect(marked("他在青岚工作", [{ text: "青岚", kind: "mention" }])).toEqual(["青岚"]);
});

test("a passage is cut between words, and a missing quote stands alone", () => {
  const filler = "word ".repeat(100);
  expect(passageAround(`${filler}THE QUOTE ${filler}`, "the quote")).toMatch(
    /^…(word ){10,25}THE QUOTE( word){10,25}…$/,
  );
  expect(passageAround("Heading\nSo, the quote. More.\nNext", "the quote")).toBe("So, the quote. More.");
  expect(passageAround(filler, "absent")).toBe("absent");
});
