import type { Module } from "../../module.ts";

export const ingestionModules: readonly Module[] = [];
