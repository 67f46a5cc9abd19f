import { connectionModule } from "../../connection.ts";
import type { Module } from "../../module.ts";
import { communities } from "./communities.ts";

export const communitiesModules: readonly Module[] = [
  communities,
  ...["Community", "CommunityBuild"].map(connectionModule),
];
