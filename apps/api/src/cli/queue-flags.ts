import type { QueueSettings } from "@erstwhile/core";
import type { Option } from "commander";

export type QueueFlags = Record<never, never>;

export function queueOptions(): Option[] {
  return [];
}

export function queueSettingsOf(_flags: QueueFlags, _environment: NodeJS.ProcessEnv): QueueSettings {
  return {};
}
