import { communities } from "./communities.ts";
import { entities } from "./entities.ts";
import { episodes } from "./episodes.ts";
import { facts } from "./facts.ts";
import type { Indexed } from "./kind.ts";

export const KINDS: readonly Indexed[] = [facts, entities, episodes, communities];
