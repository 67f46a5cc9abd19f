import type { Parts } from "../../parts.ts";

export type MatchSettings = Record<never, never>;

export class Resolution {
  constructor(_parts: Parts, _options: MatchSettings = {}) {}
  async start(): Promise<void> {}
  async stop(): Promise<void> {}
}
