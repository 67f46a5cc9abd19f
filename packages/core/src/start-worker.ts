import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

/** Runs a module in a worker thread. `path` has no extension, and is relative to `base`, the caller's own URL. */
export function startWorker(base: string, path: string, workerData?: unknown): Worker {
  if (!base.endsWith(".ts")) return new Worker(new URL(`${path}.js`, base), { workerData, execArgv: [] });
  // On Node 20 a worker does not inherit the loader that reads TypeScript, and only tsx's ES module can register it.
  const loader = JSON.stringify(new URL("index.mjs", pathToFileURL(createRequire(base).resolve("tsx/esm/api"))));
  const module = JSON.stringify(new URL(`${path}.ts`, base));
  const code = `import(${loader}).then((tsx) => { tsx.register(); return import(${module}); });`;
  return new Worker(code, { eval: true, workerData, execArgv: ["--conditions=erstwhile-source"] });
}
