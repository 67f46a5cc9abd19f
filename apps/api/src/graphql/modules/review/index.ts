import type { Module } from "../../module.ts";
import { mergeSides } from "./merge-sides.ts";
import { previews } from "./previews.ts";
import { queue } from "./queue.ts";
import { verdicts } from "./verdicts.ts";

export const reviewModules: readonly Module[] = [verdicts, queue, previews, mergeSides];
