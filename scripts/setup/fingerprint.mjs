import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Outputs, tests and hidden files: no build reads them. */
const IGNORED = /^(\..*|node_modules|dist|out|generated\.ts|next-env\.d\.ts|.*\.tsbuildinfo|.*\.test\.tsx?)$/;

/**
 * A hash of the names and contents of files, and of all the files in folders. Contents decide rather than
 * modification times, which a checkout or a copy changes.
 * @param {string} base
 * @param {readonly string[]} paths relative to `base`
 * @returns {string}
 */
export function fingerprint(base, paths) {
  const hash = createHash("sha256");
  /** @type {(path: string) => void} */
  const add = (path) => {
    const full = join(base, path);
    const stats = statSync(full, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(full));
    if (!stats?.isDirectory()) return;
    for (const name of readdirSync(full).sort()) if (!IGNORED.test(name)) add(join(path, name));
  };
  for (const path of paths) add(path);
  return hash.digest("hex");
}
