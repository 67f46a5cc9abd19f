import type { Parts } from "../parts.ts";

export type SearchSettings = Record<never, never>;

export class Search {
  constructor(_parts: Parts, _options: SearchSettings = {}) {}
  async start(): Promise<void> {}
  async stop(): Promise<void> {}
  async status(_group: string): Promise<SearchStatus> {
    return { pendingEmbeddings: 0 };
  }
}
export interface SearchStatus {
  readonly pendingEmbeddings: number;
}
