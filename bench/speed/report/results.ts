import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Side } from "../sides/contender.ts";

export const READS = [
  "An entity",
  "A page of a hub's facts",
  "A page of a hub's past facts",
  "A 2-hop neighborhood",
] as const;
export type Read = (typeof READS)[number];

export type Measure =
  | Read
  | `Empty request: ${Read}`
  | "Hybrid search"
  | "Search around a hub"
  | "Search of a small group"
  | "First search of a small group"
  | "First search after a start, ms"
  | "Typed facts a second"
  | "Typed facts a second, until all have vectors"
  | "Text episodes a second"
  | "Model calls an episode"
  | "Input tokens an episode"
  | "Server memory, MB"
  | "Reads by 32 clients"
  | "Reads by 32 clients during an import"
  | "Rows a second of that import"
  | `${"GraphQL" | "MCP" | "REST" | "CLI" | "Process"}: ${string}`;

/** Whether a feature's work stays the same as its group grows, or grows with the group. */
export type Job = "fixed" | "linear";

export interface Figures {
  /** For a measure that is not a latency. */
  readonly value?: number;
  readonly p50?: number;
  readonly p95?: number;
  readonly samples?: number;
  /** Of vector search, against an exact scan. */
  readonly recall?: number;
  /** The share of searches that returned the fact which their query was made from. */
  readonly found?: number;
  /** Only features of the `wide` scenario have one. */
  readonly job?: Job;
  readonly error?: string;
}

export interface Row extends Figures {
  /** When its run began. */
  readonly run: string;
  readonly measure: Measure;
  readonly side: Side;
  readonly data: string;
  readonly groups: number;
  /** In each group. */
  readonly facts: number;
}

/** A file with one JSON row a line. Each is written as it comes, so a run that is cut short loses none. */
export class Results {
  readonly #file: string;
  readonly #run = new Date().toISOString();

  constructor(file: string) {
    this.#file = file;
    mkdirSync(dirname(file), { recursive: true });
  }

  add(row: Omit<Row, "run">): void {
    appendFileSync(this.#file, `${JSON.stringify({ run: this.#run, ...row })}\n`);
    const { side, measure, facts, data, groups, job, ...figures } = row;
    const shown = Object.entries(figures).map(
      ([name, one]) => `${name} ${typeof one === "number" ? figure(one) : one}`,
    );
    console.error(`${side}: ${measure} (${facts}): ${shown.join(", ")}`);
  }

  /** The latest row of each measure, side and dataset. */
  latest(): Row[] {
    const lines = existsSync(this.#file) ? readFileSync(this.#file, "utf8").split("\n").filter(Boolean) : [];
    const rows = lines.map((line): Row => JSON.parse(line));
    return [
      ...new Map(rows.map((row) => [[row.measure, row.side, row.data, row.groups, row.facts].join(), row])).values(),
    ];
  }
}

export function figure(value: number | undefined): string {
  return value?.toLocaleString("en-US", { maximumSignificantDigits: 3 }) ?? "";
}
