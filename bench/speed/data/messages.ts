// Text episodes about the generated data, and what a model that never errs reads in them.
import type { Thing } from "./data.ts";
import { firm, person, town } from "./generated.ts";

export interface Told {
  readonly subject: Thing;
  readonly relation: string;
  readonly object: Thing;
  readonly sentence: string;
}

/** After `PRESENT`, so that searches of the same group find what they found before. */
export const TOLD_FROM = "2026-01-05";
const NEWCOMERS = 5_000_000;
const FILLER =
  "That came up at the weekly meeting, after a long talk about the budget for next quarter, and nobody objected.";

/** Five facts among five entities: a newcomer, and four that a group of `size` facts already has. */
export function toldIn(n: number, size: number): Told[] {
  const known = (step: number): Thing => person((n * 7919 + step) % (size / 10));
  const say = (subject: Thing, relation: string, words: string, object: Thing): Told => ({
    subject,
    relation,
    object,
    sentence: `${subject.name} ${words} ${object.name} since ${TOLD_FROM}.`,
  });
  const newcomer = person(NEWCOMERS + n * 7919);
  return [
    say(newcomer, "WORKS_AT", "has worked at", firm(n % 15)),
    say(newcomer, "LIVES_IN", "has lived in", town(n % 15)),
    say(newcomer, "ADVISES", "has advised", known(0)),
    say(known(1), "ADVISES", "has advised", newcomer),
    say(known(0), "BUYS_FROM", "has bought from", firm(n % 15)),
  ];
}

export interface Message {
  readonly content: string;
  readonly referenceTime: string;
}

export function messageOf(n: number, size: number): Message {
  const sentences = toldIn(n, size).map(({ sentence }) => sentence);
  return {
    content: `Clerk: Note ${n} of ${size}. ${sentences.join(" ")} ${FILLER}`,
    referenceTime: new Date(Date.parse("2026-02-01") + n * 1000).toISOString(),
  };
}

export function read(content: string): Told[] {
  const [, n, size] = /Note (\d+) of (\d+)\./.exec(content) ?? [];
  if (!n) throw new Error(`The scripted model cannot read this: ${content}`);
  return toldIn(Number(n), Number(size));
}
