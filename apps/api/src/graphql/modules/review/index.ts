import type { Module } from "../../module.ts";

export const reviewModules: readonly Module[] = [];
