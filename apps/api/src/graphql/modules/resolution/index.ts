import type { Module } from "../../module.ts";

export const resolutionModules: readonly Module[] = [];
