import { readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { digest } from "../../src/ids.ts";
import { openSqliteStore } from "../../src/index.ts";
import { scratchPath } from "../stores.ts";

test("a scrub leaves no copy of a removed row in SQLite's files, and harms no other", async () => {
  const path = scratchPath();
  const [store, other] = [await openSqliteStore(path), await openSqliteStore(path)];
  const apply = (changes, on = store) => on.write("g", (transaction) => transaction.apply(changes));
  // Scattered keys make SQLite move rows between pages, and long ones overflow.
  const rows = (word, from) =>
    Array.from({ length: 1500 }, (_, n) => ({
      id: digest(`${word}${from + n}`),
      profile: word.repeat(n % 100 === 0 ? 2000 : 1 + (n % 9)),
    }));
  const copies = () => [path, `${path}-wal`].some((file) => readFileSync(file).includes("secret"));
  await apply({ insert: { profiles: rows("secret", 0) } }, other);
  await apply({ insert: { profiles: rows("public", 0) } });
  await apply({ remove: { profiles: rows("secret", 0) } });
  expect(copies()).toBe(true);
  await store.scrub();
  expect(copies()).toBe(false);

  await apply({ insert: { profiles: rows("public", 1500) } });
  await apply({ insert: { profiles: rows("public", 3000) } }, other);
  expect(copies()).toBe(false);
  const [found] = await store.read("g").find("profiles", [{ index: "key", where: {} }]);
  const byId = (list) => Object.fromEntries(list.map(({ id, profile }) => [id, profile]));
  expect(byId(found)).toEqual(byId([0, 1500, 3000].flatMap((from) => rows("public", from))));
  await Promise.all([store.close(), other.close()]);
  const database = new DatabaseSync(path);
  expect(database.prepare("PRAGMA integrity_check").get().integrity_check).toBe("ok");
  database.close();
});
