import { connectionModule, pageInfo } from "../connection.ts";
import type { Module } from "../module.ts";
import { communitiesModules } from "./communities/index.ts";
import { decisions } from "./decisions.ts";
import { entities } from "./entities.ts";
import { episodeClaims } from "./episode-claims.ts";
import { episodes } from "./episodes.ts";
import { facts } from "./facts.ts";
import { forgetting } from "./forgetting.ts";
import { groups } from "./groups.ts";
import { history } from "./history.ts";
import { identityModules } from "./identity/index.ts";
import { ingestionModules } from "./ingestion/index.ts";
import { neighborhood } from "./neighborhood.ts";
import { ontology } from "./ontology.ts";
import { resolutionModules } from "./resolution/index.ts";
import { reviewModules } from "./review/index.ts";
import { searchModules } from "./search/index.ts";
import { traversalModules } from "./traversal/index.ts";
import { values } from "./values.ts";
import { viewer } from "./viewer.ts";
import { writes } from "./writes.ts";

const PAGED = ["Entity", "Fact", "Episode", "EpisodeClaim", "AttributeValue", "TimelineEntry", "Decision"];

/** A feature is one module here. Its names must be in naming/reserved.ts. */
export const modules: readonly Module[] = [
  values,
  entities,
  facts,
  history,
  episodes,
  episodeClaims,
  decisions,
  neighborhood,
  groups,
  viewer,
  ontology,
  writes,
  forgetting,
  ...ingestionModules,
  ...searchModules,
  ...traversalModules,
  ...communitiesModules,
  ...reviewModules,
  ...identityModules,
  ...resolutionModules,
  pageInfo,
  ...PAGED.map(connectionModule),
];
