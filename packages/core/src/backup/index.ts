export { type Exported, type ExportOptions, exportGroups } from "./export-groups.ts";
export { type Restored, type RestoreOptions, restoreGroups } from "./restore-groups.ts";
