import type { Module } from "../../module.ts";

export const communitiesModules: readonly Module[] = [];
