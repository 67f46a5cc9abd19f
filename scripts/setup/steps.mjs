import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./root.mjs";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} label
 * @property {string} command a shell command, run in the top folder
 * @property {readonly string[]} inputs files and folders whose change makes it run again
 * @property {readonly string[]} outputs files and folders whose absence makes it run again
 */

/**
 * @param {string} folder
 * @returns {{ name: string, version: string, type: string, packageManager?: string, dependencies?: object, devDependencies?: object }}
 */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}

const { packageManager } = manifestOf(".");
const libraries = readdirSync(join(root, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => `packages/${entry.name}`);
export const serverPackages = [...libraries, "apps/api"];
const allPackages = [".", ...serverPackages, "apps/console", "e2e"];
const dependents = allPackages.filter(
  (folder) => manifestOf(folder).dependencies ?? manifestOf(folder).devDependencies,
);

/** @type {Step} */
export const install = {
  name: "install",
  label: "Installing dependencies",
  command: `npm exec --yes -- ${packageManager} install --frozen-lockfile`,
  inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml", ...allPackages.map((folder) => `${folder}/package.json`)],
  outputs: ["node_modules/.pnpm", ...dependents.map((folder) => `${folder}/node_modules`)],
};

/** @type {Step} */
export const buildServer = {
  name: "server",
  label: "Building the server",
  // Types are checked by `npm run lint`; a start only needs the JavaScript.
  command: "npm exec --no -- tsc --build apps/api --noCheck --force",
  inputs: [
    "pnpm-lock.yaml",
    "tsconfig.base.json",
    ...serverPackages.flatMap((folder) => [`${folder}/src`, `${folder}/tsconfig.json`]),
  ],
  outputs: serverPackages.map((folder) => `${folder}/dist`),
};

/** @type {Step} */
export const buildConsole = {
  name: "console",
  label: "Building the console",
  command: "npm run --silent --prefix apps/console build",
  inputs: ["pnpm-lock.yaml", "apps/console"],
  outputs: ["apps/console/out/index.html"],
};

/** @type {Step} */
export const assemble = {
  name: "package",
  label: "Assembling the package",
  command: "node scripts/package/assemble.mjs",
  inputs: [...install.inputs, ...buildServer.inputs, ...buildConsole.inputs, "scripts/package/assemble.mjs"],
  outputs: ["dist/cli.js"],
};
