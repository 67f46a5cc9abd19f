import type { Parts } from "../parts.ts";

export async function adoptOntology(_parts: Parts): Promise<void> {}
