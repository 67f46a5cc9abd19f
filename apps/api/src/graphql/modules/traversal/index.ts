import { connectionModule } from "../../connection.ts";
import type { Module } from "../../module.ts";
import { changes } from "./changes.ts";
import { counts } from "./counts.ts";
import { paths } from "./paths.ts";
import { slotVersions } from "./slot-versions.ts";

export const traversalModules: readonly Module[] = [
  paths,
  changes,
  connectionModule("GraphChange"),
  counts,
  slotVersions,
];
