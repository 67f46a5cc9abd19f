import type { Module } from "../../module.ts";

export const identityModules: readonly Module[] = [];
