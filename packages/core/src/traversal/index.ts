import type { Parts } from "../parts.ts";

export class Traversal {
  constructor(_parts: Parts) {}
}
