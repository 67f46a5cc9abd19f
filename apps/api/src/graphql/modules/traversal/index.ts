import type { Module } from "../../module.ts";

export const traversalModules: readonly Module[] = [];
