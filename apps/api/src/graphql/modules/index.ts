import { connectionModule, pageInfo } from "../connection.ts";
import type { Module } from "../module.ts";
import { decisions } from "./decisions.ts";
import { entities } from "./entities.ts";
import { episodes } from "./episodes.ts";
import { facts } from "./facts.ts";
import { groups } from "./groups.ts";
import { history } from "./history.ts";
import { neighborhood } from "./neighborhood.ts";
import { ontology } from "./ontology.ts";
import { values } from "./values.ts";
import { writes } from "./writes.ts";

const PAGED = ["Entity", "Fact", "Episode", "EpisodeClaim", "AttributeValue", "TimelineEntry", "Decision"];

/** A feature is one module here. Its names must be in naming/reserved.ts. */
export const modules: readonly Module[] = [
  values,
  entities,
  facts,
  history,
  episodes,
  decisions,
  neighborhood,
  groups,
  ontology,
  writes,
  pageInfo,
  ...PAGED.map(connectionModule),
];
