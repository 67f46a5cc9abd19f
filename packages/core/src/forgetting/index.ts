import type { Parts } from "../parts.ts";

export class Forgetting {
  constructor(_parts: Parts) {}
}
