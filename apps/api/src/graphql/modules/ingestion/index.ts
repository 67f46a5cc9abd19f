import { connectionModule } from "../../connection.ts";
import type { Module } from "../../module.ts";
import { queue } from "./queue.ts";
import { subscriptions } from "./subscriptions.ts";
import { threads } from "./threads.ts";

export const ingestionModules: readonly Module[] = [queue, threads, connectionModule("EpisodeThread"), subscriptions];
