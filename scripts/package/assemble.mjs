// Gathers what is built into dist/, which is all that the package holds.
//
// The workspace's packages go under dist/node_modules, so that they find each other, their workers and the console
// as they do in the checkout. Their other imports reach the dependencies of the top package.json, which is the only
// list that npm reads of a git URL.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "../setup/root.mjs";
import { manifestOf, serverPackages } from "../setup/steps.mjs";

const dist = join(root, "dist");
const modules = join(dist, "node_modules");
/** @type {{ ASSETS: readonly (readonly [name: string, library: string, path: string])[] }} */
const { ASSETS } = await import(new URL("../../apps/api/dist/http/routes/graphiql.js", import.meta.url).href);
const { version } = manifestOf(".");

rmSync(dist, { recursive: true, force: true });
for (const folder of serverPackages) addPackage(folder);
cpSync(join(root, "apps/console/out"), join(modules, "@erstwhile/console/out"), { recursive: true });
// GraphiQL is served as a few ready-made files, so users are spared its dependencies and a second React.
for (const [, library, path] of ASSETS) {
  for (const file of [path, "package.json", "LICENSE"])
    cpSync(join(root, "apps/api/node_modules", library, file), join(modules, library, file));
}
for (const file of ["index.js", "index.d.ts"]) write(join(dist, file), 'export * from "@erstwhile/api";\n');
write(join(dist, "cli.js"), '#!/usr/bin/env node\nimport "./node_modules/@erstwhile/api/dist/cli/main.js";\n', 0o755);

/**
 * @param {string} folder
 * @returns {void}
 */
function addPackage(folder) {
  const { name, type, dependencies = {} } = manifestOf(folder);
  const stray = Object.keys(dependencies).find(
    (each) => !each.startsWith("@erstwhile/") && !ASSETS.some(([, library]) => library === each),
  );
  if (stray) throw new Error(`Move ${stray} from ${folder}/package.json to the top package.json.`);
  const exports = { ".": "./dist/index.js", "./*": "./dist/*.js" };
  write(join(modules, name, "package.json"), JSON.stringify({ name, version, type, exports }));

  // By the sources, since a build leaves the output of deleted files behind.
  for (const source of readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" })) {
    if (!/(?<!\.test|\.d)\.ts$/.test(source)) continue;
    for (const extension of [".js", ".d.ts"]) {
      const file = join("dist", dirname(source), basename(source, ".ts") + extension);
      const code = readFileSync(join(root, folder, file), "utf8");
      write(join(modules, name, file), code.replace(/^\/\/# sourceMappingURL=.*/m, ""));
    }
  }
}

/**
 * @param {string} path
 * @param {string} text
 * @param {number} [mode]
 * @returns {void}
 */
function write(path, text, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}
