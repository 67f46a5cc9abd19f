import type { Ontology } from "@erstwhile/ontology";
import type { BatchingReader } from "../store/batching-reader.ts";

/** What a read works from. */
export interface Source extends BatchingReader {
  readonly ontology: Ontology;
}
