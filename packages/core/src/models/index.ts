export { tryModel } from "../extraction/try-model.ts";
export { ModelError, type ModelFailure } from "./model-error.ts";
export { MODEL_TASKS, type ModelOptions, type ModelTask, type TaskOptions } from "./model-options.ts";
export type { Usage } from "./usage.ts";
