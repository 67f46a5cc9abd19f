import { describe, expect, test } from "vitest";
import { openTestStore } from "../stores.ts";
import { claim, Story } from "./story.ts";

const store = await openTestStore();
const orders = (items) =>
  items.length < 2 ? [items] : items.flatMap((item, i) => orders(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));

/** Episodes read "stated: claim; claim", and give these facts in every order of arrival. */
function rule(name, episodes, facts, decisions) {
  test(name, async () => {
    for (const order of orders(episodes)) {
      const story = await Story.open(store);
      for (const episode of order) {
        const [stated, claims] = episode.split(": ");
        await story.tell(stated, ...claims.split("; "));
      }
      expect(await story.timeline()).toEqual(facts.toSorted());
      const filed = (await story.rows("decisions")).map(({ rule, status, flags }) =>
        [rule, status, ...flags].join(" "),
      );
      if (decisions) expect(filed.sort()).toEqual(decisions);
    }
  });
}

describe("rivals", () => {
  rule(
    "each start closes the one before, and a fact can recur",
    ["2011: Ada WORKS_AT Elm 2011..", "2019: Ada WORKS_AT Fir 2014..", "2017: Ada WORKS_AT Elm 2017.."],
    ["Ada WORKS_AT Elm 2011..2014", "Ada WORKS_AT Fir 2014..2017", "Ada WORKS_AT Elm 2017.."],
    ["RIVAL APPLIED", "RIVAL APPLIED"],
  );
  rule(
    "additive facts, and other people's, are left alone",
    [
      "2011: Ada MEMBER_OF Elm 2011..; Ada WORKS_AT Elm 2011..",
      "2012: Ada MEMBER_OF Fir 2012..; Bo WORKS_AT Elm 2012..",
    ],
    ["Ada MEMBER_OF Elm 2011..", "Ada MEMBER_OF Fir 2012..", "Ada WORKS_AT Elm 2011..", "Bo WORKS_AT Elm 2012.."],
    [],
  );
  rule(
    "one per object, and an exclusion declared on one side only",
    ["2011: Ada CHAIRS Elm 2011..; Ada OPPOSES Fir 2011..", "2013: Bo CHAIRS Elm 2013..; Ada SUPPORTS Fir 2013.."],
    ["Ada CHAIRS Elm 2011..2013", "Bo CHAIRS Elm 2013..", "Ada OPPOSES Fir 2011..2013", "Ada SUPPORTS Fir 2013.."],
  );
  rule(
    "one to one closes a fact at each end",
    ["2011: Ada HOLDS Elm 2011..", "2012: Bo HOLDS Fir 2012..", "2015: Ada HOLDS Fir 2015.."],
    ["Ada HOLDS Elm 2011..2015", "Bo HOLDS Fir 2012..2015", "Ada HOLDS Fir 2015.."],
  );
  rule(
    "a symmetric relation ignores direction, and reads as it was first stated",
    ["2011: Bo MARRIED_TO Ada 2011..", "2012: Ada MARRIED_TO Bo", "2016: Ada MARRIED_TO Cy 2016.."],
    ["Bo MARRIED_TO Ada 2011..2016", "Ada MARRIED_TO Cy 2016.."],
  );
  rule(
    "an inferred start that overrides a stated end is flagged",
    ["2011: Ada WORKS_AT Elm 2011..2020", "2015-06: Ada WORKS_AT Fir"],
    ["Ada WORKS_AT Elm 2011..2015-06", "Ada WORKS_AT Fir ~2015-06.."],
    ["RIVAL APPLIED OVERRODE_STATED_DATE RESTS_ON_INFERRED_DATE"],
  );
  rule(
    "a claim that closes many facts is flagged",
    ["2011: Ada CHAIRS Elm 2011..; Bo CHAIRS Elm 2011..; Cy CHAIRS Elm 2011..", "2012: Di CHAIRS Elm 2012.."],
    ["Ada CHAIRS Elm 2011..2012 !", "Bo CHAIRS Elm 2011..2012 !", "Cy CHAIRS Elm 2011..2012 !", "Di CHAIRS Elm 2012.."],
    [...Array(3).fill("RIVAL APPLIED CLOSED_MANY_FACTS"), "TIE PENDING", "TIE PENDING"],
  );
});

describe("corrections", () => {
  rule(
    "a later rival with the same start withdraws the earlier",
    ["2012: Ada WORKS_AT Elm 2011..", "2013: Ada WORKS_AT Fir 2011.."],
    ["Ada WORKS_AT Fir 2011.."],
    ["CORRECTION APPLIED OVERRODE_STATED_DATE"],
  );
  rule(
    "rivals stated together both stand, as one question",
    ["2012: Ada WORKS_AT Elm 2011..; Ada WORKS_AT Fir 2011.."],
    ["Ada WORKS_AT Elm 2011.. !", "Ada WORKS_AT Fir 2011.. !"],
    ["TIE PENDING"],
  );
  rule(
    "the later interval stands",
    ["2012: Ada MEMBER_OF Elm 2011..2013", "2013: Ada MEMBER_OF Elm 2011..2016"],
    ["Ada MEMBER_OF Elm 2011..2016"],
  );
  rule(
    "of two stated together, the shorter",
    ["2012: Ada MEMBER_OF Elm 2011..2013; Ada MEMBER_OF Elm 2011..2016"],
    ["Ada MEMBER_OF Elm 2011..2013"],
  );
  rule(
    "repeating an interval keeps the attributes that the repeat leaves out",
    ["2014: Ada WORKS_AT Elm 2011..2013 role=cook", "2015: Ada WORKS_AT Elm 2011..2013"],
    ["Ada WORKS_AT Elm 2011..2013 role=cook"],
  );
  rule(
    "the later ending stands",
    ["2011: Ada WORKS_AT Elm 2011..", "2014: Ada WORKS_AT Elm ..2013", "2018: Ada WORKS_AT Elm ..2016"],
    ["Ada WORKS_AT Elm 2011..2016"],
    [],
  );
  rule(
    "joining and leaving in one year does not correct the ending before",
    [
      "2013: Ada WORKS_AT Elm 2011..; Ada WORKS_AT Elm ..2013",
      "2016-04: Ada WORKS_AT Elm 2016-03..",
      "2018: Ada WORKS_AT Elm ..2016",
    ],
    ["Ada WORKS_AT Elm 2011..2013", "Ada WORKS_AT Elm 2016-03..2017"],
  );
});

describe("spans", () => {
  rule(
    "an open claim never resumes",
    ["2011: Ada WORKS_AT Elm 2011..", "2016: Ada WORKS_AT Fir 2014..2015"],
    ["Ada WORKS_AT Elm 2011..2014", "Ada WORKS_AT Fir 2014..2015"],
  );
  rule(
    "unless the rival was a past interlude",
    ["2019: Ada WORKS_AT Elm 2011..", "2016: Ada WORKS_AT Fir 2014-02..2014-05"],
    ["Ada WORKS_AT Elm 2011..2014-02", "Ada WORKS_AT Fir 2014-02..2014-05", "Ada WORKS_AT Elm 2014-05.."],
  );
  rule(
    "repeating a start does not reopen its end",
    ["2014: Ada WORKS_AT Elm 2011..2013", "2019: Ada WORKS_AT Elm 2011.."],
    ["Ada WORKS_AT Elm 2011..2013"],
  );
  rule(
    "a later ending cuts an interval short",
    ["2011: Ada WORKS_AT Elm 2011..2020", "2015: Ada WORKS_AT Elm ..2014"],
    ["Ada WORKS_AT Elm 2011..2014"],
  );
  rule(
    "an earlier one does not",
    ["2016: Ada WORKS_AT Elm 2011..2020", "2015: Ada WORKS_AT Elm ..2014"],
    ["Ada WORKS_AT Elm 2011..2020"],
  );
  rule(
    "an ending in the start's own year takes effect when it was stated",
    ["2011-02: Ada WORKS_AT Elm 2011..", "2011-09-05: Ada WORKS_AT Elm ..2011"],
    ["Ada WORKS_AT Elm 2011..2011-09-05T00:00:00.000Z"],
  );
  rule(
    "an interval inside one unit runs to its end",
    ["2020: Ada WORKS_AT Elm 2011-03..2011"],
    ["Ada WORKS_AT Elm 2011-03..2012"],
  );
  rule("early and negative years work", ["2020: Ada WORKS_AT Elm -000044..0476"], ["Ada WORKS_AT Elm -000044..0476"]);
  rule(
    "an ending with nothing to end is a fact with no start",
    ["2020: Ada WORKS_AT Elm ..2011", "2021: Ada WORKS_AT Elm 2015.."],
    ["Ada WORKS_AT Elm ..2011", "Ada WORKS_AT Elm 2015.."],
  );
  rule(
    "an ending of what a rival had closed is not",
    ["2011: Ada WORKS_AT Elm 2011..", "2014: Ada WORKS_AT Fir 2014-03..", "2015: Ada WORKS_AT Elm ..2014-04"],
    ["Ada WORKS_AT Elm 2011..2014-03", "Ada WORKS_AT Fir 2014-03.."],
  );
});

describe("sightings", () => {
  rule(
    "a stale one yields, under its fact's one decision",
    ["2011: Ada WORKS_AT Elm 2011..", "2015-05: Ada WORKS_AT Elm", "2015-08: Ada WORKS_AT Fir 2015-02.."],
    ["Ada WORKS_AT Elm 2011..2015-02", "Ada WORKS_AT Fir 2015-02.."],
    ["RIVAL APPLIED"],
  );
  rule(
    "alone, it stays with an unknown start",
    ["2015-05: Ada WORKS_AT Elm", "2015-08: Ada WORKS_AT Fir 2015-02.."],
    ["Ada WORKS_AT Elm ..2015-02", "Ada WORKS_AT Fir 2015-02.."],
    ["STALE_SIGHTING APPLIED RESTS_ON_INFERRED_DATE"],
  );
  rule(
    "it yields to news of an end",
    ["2015-05: Ada WORKS_AT Elm", "2015-08: Ada WORKS_AT Elm ..2015-02"],
    ["Ada WORKS_AT Elm ..2015-02"],
  );
  rule(
    "a fresh one wins",
    ["2015-03: Ada WORKS_AT Fir 2015-02..", "2015-05: Ada WORKS_AT Elm"],
    ["Ada WORKS_AT Fir 2015-02..2015-05", "Ada WORKS_AT Elm ~2015-05.."],
  );
});

describe("facts", () => {
  rule(
    "touching stretches are one",
    ["2020: Ada WORKS_AT Elm 2011..2013", "2019: Ada WORKS_AT Elm 2013..2015"],
    ["Ada WORKS_AT Elm 2011..2015"],
  );
  rule(
    "a claim that leaves an attribute out never joins two",
    [
      "2011: Ada WORKS_AT Elm 2011..",
      "2012: Ada WORKS_AT Elm 2012.. role=cook",
      "2016: Ada WORKS_AT Elm 2016.. role=chef",
    ],
    ["Ada WORKS_AT Elm 2011..2016 role=cook", "Ada WORKS_AT Elm 2016.. role=chef"],
  );
  rule(
    "events are joined only to their exact repeats",
    [
      "2020: Ada VISITED Elm 2011-05-04..",
      "2021: Ada VISITED Elm 2011-05-04..; Ada VISITED Elm 2011-05-05..",
      "2022-02: Ada VISITED Elm",
    ],
    [
      "Ada VISITED Elm 2011-05-04..2011-05-05",
      "Ada VISITED Elm 2011-05-05..2011-05-06",
      "Ada VISITED Elm ~2022-02..2022-03",
    ],
  );

  test("a new citation makes no new version, and a new end keeps the id", async () => {
    const story = await Story.open(store);
    await story.tell("2011", "Ada WORKS_AT Elm 2011..");
    const [first] = await story.facts();
    await story.add({
      referenceTime: "2012",
      facts: [{ ...claim("Ada WORKS_AT Elm"), sentence: "Ada is still at Elm." }],
    });
    expect(await story.facts()).toEqual([first]);
    expect(await story.rows("evidence")).toHaveLength(2);
    await story.tell("2013", "Ada WORKS_AT Fir 2013..");
    expect(await story.idOf("Ada WORKS_AT Elm 2011..2013")).toBe(first.id);
  });

  test("a first undated value stands for all earlier time, and a tie is broken by value", async () => {
    const story = await Story.open(store);
    for (const [referenceTime, occupation] of [
      ["2015", "judge"],
      ["2011", "nurse"],
      ["2011", "cook"],
    ]) {
      await story.add({ referenceTime, entities: [{ type: "Person", name: "Ada", attributes: { occupation } }] });
    }
    const values = (await story.rows("values")).sort((a, b) => a.since - b.since);
    expect(values.map(({ value, since }) => [value, since < 0])).toEqual([
      ["nurse", true],
      ["judge", false],
    ]);
    expect(await story.rows("decisions")).toEqual([]);
  });
});
