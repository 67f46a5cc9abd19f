import type { Parts } from "../parts.ts";

export class Identity {
  constructor(_parts: Parts) {}
}
