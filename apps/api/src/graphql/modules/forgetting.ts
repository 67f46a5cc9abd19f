import type { Module } from "../module.ts";

export const forgetting: Module = { typeDefs: "" };
