// Runs the CLI from the checkout, first installing and building whatever the command needs.
import { ensure } from "./setup/ensure.mjs";
import { root } from "./setup/root.mjs";
import { buildConsole, buildServer, install } from "./setup/steps.mjs";

const args = process.argv.slice(2);
const serves = args[0] === "serve" && !args.includes("--help") && !args.includes("-h");
await ensure(root, serves ? [install, buildServer, buildConsole] : [install, buildServer]);

// npm runs scripts in the top folder, but relative paths are meant from where the user stood.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
// In this process, so that signals and the exit status need no forwarding.
await import(new URL("../apps/api/dist/cli/main.js", import.meta.url).href);
