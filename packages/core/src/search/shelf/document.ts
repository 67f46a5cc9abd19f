import { hash } from "node:crypto";
import type { Recorded } from "../../store/rows.ts";
import { BEGINNING, FOREVER } from "../../time/moment.ts";

export interface Times extends Recorded {
  /** The stretch of `asOf` in which it has these words. Names and attributes change. */
  readonly wordedFrom: number;
  readonly wordedTo: number;
  readonly validFrom: number;
  readonly validTo: number;
  readonly until: number;
}

export const TIMES = ["recordedFrom", "recordedTo", "wordedFrom", "wordedTo", "validFrom", "validTo", "until"] as const;

/** One text by which a fact, entity, episode or community is found, at some times on both clocks. */
export interface Document extends Times {
  readonly owner: string;
  /** What keywords match. */
  readonly text: string;
  /** What is embedded, if anything. */
  readonly meaning: string | null;
  readonly ends?: readonly [subject: string, object: string];
  /** Which passage of its episode it is. Of an entity, part 0 is the name. */
  readonly part?: number;
  readonly turn?: Turn;
}

/** A message's place in a conversation. */
export interface Turn {
  readonly thread: string;
  readonly speaker: string | null;
  /** Whether it has a question near its end. */
  readonly asks: boolean;
}

/** 52 bits of a text's hash, never 0. */
export function digestOf(text: string): number {
  return Number.parseInt(hash("sha1", text, "hex").slice(0, 13), 16) + 1;
}

export const ALWAYS = { validFrom: BEGINNING, validTo: FOREVER, until: FOREVER } as const;
export const ALWAYS_WORDED = { wordedFrom: BEGINNING, wordedTo: FOREVER } as const;
