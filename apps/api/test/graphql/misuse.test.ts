import { expect, test } from "vitest";
import { client } from "./client.ts";

const { send } = await client();
const BAD = "BAD_USER_INPUT";

test.each([
  ['{ facts(asOf: "yesterday") { totalCount } }', {}, BAD, '"yesterday" is not a date'],
  ["{ facts(asOf: 2020) { totalCount } }", {}, BAD, "written as a string"],
  ["query($at: DateTime) { facts(knownAt: $at) { totalCount } }", { at: "2023-02-30" }, BAD, "not on the calendar"],
  ['{ facts(during: { from: "2024", to: "2020" }) { totalCount } }', {}, BAD, "after its end"],
  ["query($first: Int) { facts(first: $first) { totalCount } }", { first: "x" }, BAD, "$first"],
  ["query($group: ID) { facts(group: $group) { totalCount } }", { group: null }, BAD, "must not be null"],
  ["{ facts(first: -1) { totalCount } }", {}, BAD, '"first" is -1'],
  ["{ facts(first: 501) { totalCount } }", {}, "LIMIT_EXCEEDED", "at most 500"],
  ['{ facts(after: "nonsense") { totalCount } }', {}, BAD, "cursor"],
  ["{ people(sort: { name: ASC, salary: DESC }) { totalCount } }", {}, BAD, "takes one field"],
  ["{ people(where: { salary: { eq: 9007199254740993 } }) { totalCount } }", {}, BAD, "whole number"],
  ["{ peple { totalCount } }", {}, BAD, 'Did you mean "people"'],
  ["{ facts {", {}, BAD, "Syntax Error"],
  ['mutation { retractFact($G, id: "none") { recordedAt } }', {}, "NOT_FOUND", '"none"'],
])("%s", async (operation, variables, code, message) => {
  const [error] = (await send(operation, variables)).errors;
  expect(error).toMatchObject({ message: expect.stringContaining(message) });
  expect(error.extensions).toEqual({ code });
});

test("an unexpected failure shows nothing of itself", async () => {
  const { send, spy } = await client();
  spy.before = () => Promise.reject(new Error("password=hunter2"));
  const { errors } = await send("{ facts { totalCount } }");
  expect(errors[0].extensions).toEqual({ code: "INTERNAL_SERVER_ERROR" });
  expect(JSON.stringify(errors)).not.toContain("hunter2");
});
