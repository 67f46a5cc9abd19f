import type { Statement, Thing } from "../data/data.ts";
import type { Message } from "../data/messages.ts";

export type Side = "sqlite" | "neo4j" | "graphiti";

export interface Batch {
  readonly group: string;
  /** The place of its first statement in the source. */
  readonly from: number;
  readonly statements: readonly Statement[];
}

export interface Question {
  readonly group: string;
  readonly query: string;
  readonly vector: readonly number[];
  readonly center?: string;
  readonly vectorsOnly?: boolean;
}

/** Calls at once to the scripted model, on either side. */
export const CONCURRENCY = 64;

/** What Erstwhile and Graphiti both do. Times are in milliseconds, and leave out the making of the input. */
export interface Contender {
  write(batch: Batch): Promise<number>;
  /** Waits for whatever a write has left to do in the background. */
  settle(group: string): Promise<void>;
  idOf(group: string, thing: Thing): Promise<string>;
  search(question: Question): Promise<{ ms: number; sentences: string[] }>;
  /** Returns once all are extracted, stored and embedded. */
  tell(group: string, messages: readonly Message[], bulk: boolean): Promise<number>;
  /** The text of each call to the language model so far, with the schema of its answer. */
  prompts(): string[];
  close(): Promise<void>;
}
