import type { Parts } from "../parts.ts";

export class Reviews {
  constructor(_parts: Parts) {}
}
