// Runs the API from source and the console's development server, both reloading on change.
// Flags go to `erstwhile serve`.
import { parseArgs } from "node:util";
import concurrently from "concurrently";
import { root } from "./setup/root.mjs";

const flags = process.argv.slice(2);
const { values } = parseArgs({ args: flags, options: { port: { type: "string", default: "4000" } }, strict: false });

const { result } = concurrently(
  [
    {
      name: "api",
      command: "tsx watch --clear-screen=false --conditions=erstwhile-source apps/api/src/cli/main.ts serve {@}",
    },
    {
      name: "console",
      command: "npm run --silent --prefix apps/console dev",
      env: { ERSTWHILE_API_URL: `http://127.0.0.1:${values.port}`, NEXT_TELEMETRY_DISABLED: "1" },
    },
  ],
  { cwd: root, additionalArguments: flags, killOthersOn: ["failure", "success"], prefixColors: "auto" },
);
await result.catch((): void => {
  process.exitCode = 1;
});
