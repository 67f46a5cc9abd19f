import type { SearchSettings } from "@erstwhile/core";
import { Option } from "commander";

export type SearchFlags = Record<never, never>;

export function searchOptions(): Option[] {
  return [new Option("--embedder <embedder>", "the source of embeddings").choices(["none"]).default("none")];
}

export function searchSettingsOf(_flags: SearchFlags, _environment: NodeJS.ProcessEnv): SearchSettings {
  return {};
}
