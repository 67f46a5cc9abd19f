// Arguments that REST and MCP share. Core checks their lengths and their meaning.
import { type Clocks, parseMoment } from "@erstwhile/core";
import { z } from "zod";
import { MOST_RESULTS } from "./session.ts";

const CLOCK_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?$/;

/** Python may write a time with a space and with no zone, which Graphiti takes as UTC. */
export const time = z.string().transform((text, context) => {
  const [, day, clock, zone = "Z"] = CLOCK_TIME.exec(text) ?? [];
  const whole = day ? `${day}T${clock}${zone}` : text;
  try {
    parseMoment(whole);
  } catch (error) {
    context.addIssue({ code: "custom", message: (error as Error).message });
  }
  return whole;
});

export const instant = time.transform((text) => parseMoment(text).at);

export const count = z.int().min(0).max(MOST_RESULTS);

export const clockFields = {
  as_of: instant
    .nullish()
    .describe("Answer for this moment in the world, such as 2021-06 or an ISO time. Default: now"),
  known_at: instant.nullish().describe("Use only what had been recorded by this time. Default: everything"),
};

export const validity = z
  .enum(["VALID", "ENDED", "UPCOMING", "ALL"])
  .nullish()
  .describe("Which facts count at as_of. Default: VALID, those that hold. ALL includes past ones");

export function clocksOf(args: { readonly as_of?: number | null; readonly known_at?: number | null }): Clocks {
  return { asOf: args.as_of, knownAt: args.known_at };
}
