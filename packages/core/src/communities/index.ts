import type { Parts } from "../parts.ts";

export type CommunitySettings = Record<never, never>;

export class Communities {
  constructor(_parts: Parts, _options: CommunitySettings = {}) {}
  async start(): Promise<void> {}
  async stop(): Promise<void> {}
}
