import type { Module } from "../../module.ts";

export const searchModules: readonly Module[] = [];
