// Usage: node scripts/setup.mjs [--build]
// This and what it imports are plain JavaScript with no dependencies, since they run before anything is installed.
import { ensure } from "./setup/ensure.mjs";
import { root } from "./setup/root.mjs";
import { buildConsole, buildServer, install } from "./setup/steps.mjs";

await ensure(root, process.argv.includes("--build") ? [install, buildServer, buildConsole] : [install]);
