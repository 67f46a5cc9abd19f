import { expect, test } from "vitest";
import { openTestStore } from "../stores.ts";
import { claim, Story } from "./story.ts";

const store = await openTestStore();
const good = claim("Ada WORKS_AT Elm 2011..");

test.each([
  [claim("Ada WORKS_AT Elm 2014..2011"), 'facts[1] ("Ada" WORKS_AT "Elm"): It starts in 2014, after it ends in 2011.'],
  [{ ...good, validFrom: "2011-02-30" }, 'validFrom: "2011-02-30" is not on the calendar.'],
  [{ ...good, validTo: "2012-03-04T10:00:00" }, "a time with its offset"],
  [{ ...good, relation: "WORK_AT" }, 'Did you mean "WORKS_AT"?'],
  [{ ...good, object: good.subject }, 'object: WORKS_AT goes to Thing, but "Ada" is of type Person.'],
  [{ ...good, subject: { type: "Persn", name: "Ada" } }, 'Did you mean "Person"?'],
  [{ ...good, subject: { type: "Person", name: " " } }, "The name is empty."],
  [{ ...good, subject: { type: "Person", name: "A\0da" } }, "has a NUL"],
  [{ ...good, subject: { type: "Person", name: "A\ud800" } }, "surrogate"],
  [{ ...good, attributes: { role: 7 } }, 'Attribute "role"'],
  [{ ...good, attributes: ["cook"] }, "must be an object"],
  [{ ...good, quote: "Ada left" }, "is not in the episode's content"],
])("a bad fact refuses its whole episode, by name (%#)", async (bad, message) => {
  const story = await Story.open(store);
  const refusal = story.add({ content: "Ada joined Elm.", facts: [good, bad] });
  await expect(refusal).rejects.toMatchObject({ code: "BAD_USER_INPUT", message: expect.stringContaining(message) });
  expect([await story.rows("episodes"), await story.rows("entities")]).toEqual([[], []]);
});

test("input past a limit is refused", async () => {
  const story = await Story.open(store);
  for (const input of [{ facts: Array(10_001).fill(good) }, { entities: [{ type: "Thing", name: "x".repeat(501) }] }]) {
    await expect(story.add(input)).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  }
});

test("a repeated key changes nothing and gives the first answer, and with other content is a conflict", async () => {
  const story = await Story.open(store);
  const input = { key: "row-1", entities: [{ type: "Person", name: "Bo" }, good.subject], facts: [good] };
  const first = await story.add(input);
  expect(await story.add(input)).toEqual(first);
  expect(await story.rows("commits")).toHaveLength(1);
  await expect(story.add({ ...input, referenceTime: "2020" })).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(story.add({ ...input, facts: [] })).rejects.toMatchObject({ code: "CONFLICT" });
});

test("commits get strictly later times, though the clock stands still or goes back", async () => {
  let time = 5000;
  const story = await Story.open(store, { now: () => (time -= 10) });
  const results = await Promise.all(["Elm", "Fir", "Oak"].map((firm) => story.tell(null, `Ada WORKS_AT ${firm}`)));
  expect(results.map(({ recordedAt }) => recordedAt).sort()).toEqual([4990, 4991, 4992]);
  expect((await story.facts()).filter(({ disputed }) => disputed)).toEqual([]);
  expect((await story.names()).size).toBe(4);
});

test("typed facts with no text of their own get a readable episode", async () => {
  const story = await Story.open(store);
  const { episode } = await story.tell("2020", "Ada WORKS_AT Elm 2011..2013-05 role=cook");
  expect(episode.content).toBe("Ada works at Elm (role: cook) from 2011 until 2013-05");
});
