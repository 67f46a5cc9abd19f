import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const ROOT = join(import.meta.dirname, "..", "..");
const FOLDERS = ["apps/api/test", "packages/core/test"];
const STORES = join(ROOT, "packages/core/test/stores.ts");

/** The test files that take a store from `stores.ts`, themselves or through a helper. The others would learn nothing. */
export function storeTests(): string[] {
  const files = FOLDERS.flatMap((folder): string[] =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name): string =>
      join(ROOT, folder, name),
    ),
  ).filter((file): boolean => file.endsWith(".ts"));
  const imports = files.map((file): [string, string[]] => [file, importsOf(file)]);
  const users = new Set([STORES]);
  // A set's iterator also visits what is added on the way.
  for (const used of users) {
    for (const [file, imported] of imports) if (imported.includes(used)) users.add(file);
  }
  return [...users]
    .filter((file): boolean => file.endsWith(".test.ts"))
    .map((file): string => relative(ROOT, file).replaceAll(sep, "/"));
}

function importsOf(file: string): string[] {
  const paths = readFileSync(file, "utf8").match(/(?<=(?:from |import\()")\.[^"]+/g) ?? [];
  return paths.map((path): string => join(dirname(file), path));
}
