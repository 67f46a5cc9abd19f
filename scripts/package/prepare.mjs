// The `prepare` script, which npm runs for `npm pack` and for an install from a git URL.
import { ensure } from "../setup/ensure.mjs";
import { root } from "../setup/root.mjs";
import { assemble, buildConsole, buildServer, install } from "../setup/steps.mjs";

await ensure(root, [install, buildServer, buildConsole, assemble]);
