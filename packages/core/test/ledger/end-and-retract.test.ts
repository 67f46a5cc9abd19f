import { expect, test } from "vitest";
import { openTestStore } from "../stores.ts";
import { Story } from "./story.ts";

const store = await openTestStore();

async function storyOf(...episodes) {
  const story = await Story.open(store);
  for (const [stated, ...lines] of episodes) await story.tell(stated, ...lines);
  const end = async (start, validTo) =>
    story.engine.endFact({ group: story.group, id: await story.idOf(start), validTo });
  const retract = async (start) => story.engine.retractFact({ group: story.group, id: await story.idOf(start) });
  return { story, end, retract };
}

test("endFact moves an end either way, and keeps the id and attributes", async () => {
  const { story, end } = await storyOf(
    ["2011", "Ada WORKS_AT Elm 2011.. role=cook"],
    ["2017", "Ada WORKS_AT Elm ..2016"],
    ["2014", "Ada WORKS_AT Elm"],
  );
  const id = await story.idOf("Ada");
  for (const validTo of ["2013", "2019-05", "2012"]) {
    await end("Ada", validTo);
    expect(await story.timeline()).toEqual([`Ada WORKS_AT Elm 2011..${validTo} role=cook`]);
    expect(await story.idOf("Ada")).toBe(id);
  }
});

test("endFact ends a fact that resumed after an interlude", async () => {
  const { story, end } = await storyOf(["2020", "Ada WORKS_AT Elm 2011..", "Ada WORKS_AT Fir 2013..2014"]);
  await end("Ada WORKS_AT Elm 2014", "2017");
  expect(await story.timeline()).toEqual([
    "Ada WORKS_AT Elm 2011..2013",
    "Ada WORKS_AT Elm 2014..2017",
    "Ada WORKS_AT Fir 2013..2014",
  ]);
});

test("endFact leaves an inferred start inferred, an unknown one unknown, and a later stint alone", async () => {
  const { story, end } = await storyOf(
    ["2011", "Ada WORKS_AT Elm", "Bo WORKS_AT Elm ..2009"],
    ["2016", "Ada WORKS_AT Elm 2015-06.. role=a"],
    ["2012", "Ada WORKS_AT Fir"],
  );
  await end("Ada WORKS_AT Fir", "2014");
  await end("Bo", "2008");
  expect(await story.timeline()).toEqual([
    "Ada WORKS_AT Elm 2015-06.. role=a",
    "Ada WORKS_AT Elm ~2011..2012",
    "Ada WORKS_AT Fir ~2012..2014",
    "Bo WORKS_AT Elm ..2008",
  ]);
});

test("endFact refuses an end before the start, an event, and an unknown fact", async () => {
  const { story, end } = await storyOf(["2020", "Ada WORKS_AT Elm 2011..", "Ada VISITED Fir 2012.."]);
  await expect(end("Ada WORKS_AT", "2009")).rejects.toMatchObject({
    code: "BAD_USER_INPUT",
    message: "It starts in 2011, after it ends in 2009.",
  });
  await expect(end("Ada VISITED", "2014")).rejects.toMatchObject({ code: "BAD_USER_INPUT" });
  await expect(story.engine.endFact({ group: story.group, id: "nothing", validTo: "2014" })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
  expect(await story.rows("commits")).toHaveLength(1);
});

test("retractFact reopens what the fact had closed, and leaves the past as it was known", async () => {
  const { story, retract } = await storyOf(
    ["2011", "Ada WORKS_AT Elm 2011.."],
    ["2014", "Ada WORKS_AT Fir 2014.."],
    ["2015", "Ada WORKS_AT Fir"],
  );
  const before = await story.timeline();
  const { recordedAt } = await retract("Ada WORKS_AT Fir");
  expect(await story.timeline()).toEqual(["Ada WORKS_AT Elm 2011.."]);
  expect(await story.rows("decisions")).toEqual([]);
  expect(await story.timeline(recordedAt - 1)).toEqual(before);
});

test("retractFact brings a corrected rival back under its old id", async () => {
  const { story, retract } = await storyOf(["2012", "Ada WORKS_AT Elm 2011.."]);
  const id = await story.idOf("Ada");
  await story.tell("2013", "Ada WORKS_AT Fir 2011..");
  await retract("Ada WORKS_AT Fir");
  expect(await story.idOf("Ada WORKS_AT Elm 2011..")).toBe(id);
});

test("retractFact takes with it the versions and sightings that the fact hid", async () => {
  const { story, retract } = await storyOf(
    ["2012", "Ada MEMBER_OF Elm 2011..2018"],
    ["2015", "Ada MEMBER_OF Elm"],
    ["2016", "Ada MEMBER_OF Elm 2011..2013"],
    ["2020", "Ada MEMBER_OF Elm 2020.."],
  );
  await retract("Ada MEMBER_OF Elm 2011");
  expect(await story.timeline()).toEqual(["Ada MEMBER_OF Elm 2020.."]);
});

test("retractFact spares a claim that another fact rests on", async () => {
  const { story, retract } = await storyOf([
    "2020",
    "Ada WORKS_AT Elm 2011..",
    "Ada WORKS_AT Elm 2012.. role=cook",
    "Ada WORKS_AT Elm 2016.. role=chef",
  ]);
  await retract("Ada WORKS_AT Elm 2016");
  expect(await story.timeline()).toEqual(["Ada WORKS_AT Elm 2011.. role=cook"]);
});
