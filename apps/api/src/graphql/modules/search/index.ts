import type { Module } from "../../module.ts";
import { searchInputs } from "./arguments.ts";
import { context } from "./context.ts";
import { hits } from "./hits.ts";
import { search } from "./search.ts";

export const searchModules: readonly Module[] = [searchInputs, hits, search, context];
