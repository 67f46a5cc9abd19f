import { connectionModule } from "../../connection.ts";
import type { Module } from "../../module.ts";
import { edits } from "./edits.ts";
import { mentions } from "./mentions.ts";

export const identityModules: readonly Module[] = [mentions, edits, connectionModule("EntityMention")];
