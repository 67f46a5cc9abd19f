import { mkdir } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { ErstwhileError } from "../../errors.ts";
import type { Reader, Store, Transaction } from "../store.ts";
import { Connection } from "./connection.ts";
import { diskFailure, isDiskFailure } from "./failures.ts";
import { upgrade } from "./format.ts";
import { Slice, type Steps, turnIfCrowded } from "./pacing.ts";
import { Scrubber } from "./scrubber.ts";

const CACHES = "PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY";
/** Checkpoints come every 128 MB, so that an index page that many commits touch is copied once. */
const DURABILITY = `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
  PRAGMA wal_autocheckpoint = 32768; PRAGMA journal_size_limit = 268435456`;
/** Always on, since any update can leave a copy of a row that is erased later. */
const ZEROING = "PRAGMA secure_delete = ON";

/** Opens the database at `path`, making it and its folder if need be. */
export async function openSqliteStore(path: string): Promise<Store> {
  const file = resolve(path);
  let writer: Connection | undefined;
  try {
    await mkdir(dirname(file), { recursive: true });
    writer = new Connection(file);
    upgrade(writer.database);
    writer.database.exec(`${DURABILITY}; ${ZEROING}; ${CACHES}`);
    const reader = new Connection(file);
    reader.database.exec(`PRAGMA query_only = ON; ${CACHES}`);
    return new SqliteStore(file, writer, reader);
  } catch (cause) {
    writer?.database.close();
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new ErstwhileError("UNAVAILABLE", `Cannot open the database ${file}: ${reason}`, { cause });
  }
}

/** A write awaits its caller in mid-transaction, so reads have a connection of their own and never see its rows. */
class SqliteStore implements Store {
  diskFailing = false;
  readonly #file: string;
  readonly #writer: Connection;
  readonly #reader: Connection;
  readonly #scrubber: Scrubber;
  /** Committed groups only. A number is never reused. */
  readonly #groupNumbers = new Map<string, number>();
  /** SQLite has one writer at a time, so the writes of all groups take turns. */
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(file: string, writer: Connection, reader: Connection) {
    this.#file = file;
    this.#writer = writer;
    this.#reader = reader;
    this.#scrubber = new Scrubber(file, writer);
  }

  read(group: string): Reader {
    return {
      find: async (table, queries) =>
        (await this.#reading(group, (number) => this.#reader.find(number, table, queries))) ?? queries.map(() => []),
      count: async (table, queries) =>
        (await this.#reading(group, (number) => this.#reader.count(number, table, queries))) ?? queries.map(() => 0),
    };
  }

  write<Result>(group: string, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      const writer = this.#writer;
      let open = true;
      try {
        await writer.begin();
        const number =
          writer.groupNumber(group) ??
          Number(writer.statement("INSERT INTO groups (name) VALUES (?)").run(group).lastInsertRowid);
        // A late call would otherwise land in the next caller's transaction, or in none.
        const whileOpen = <Value>(stretch: () => Value): Value => {
          if (open && writer.database.isTransaction) return stretch();
          throw new Error("This transaction has ended.");
        };
        const slice = new Slice();
        // Calls take effect in the order made, though one may pause. Once one has failed, so do the rest.
        let last: Promise<unknown> = Promise.resolve();
        const run = <Value>(steps: Steps<Value>): Promise<Value> => {
          const result = last.then(() => slice.run(steps, whileOpen));
          last = result;
          return result;
        };
        let applied = false;
        const result = await work({
          find: (table, queries) => run(writer.find(number, table, queries)),
          count: (table, queries) => run(writer.count(number, table, queries)),
          apply: (changes) => {
            applied = true;
            return run(writer.apply(number, changes));
          },
        });
        await last;
        writer.database.exec("COMMIT");
        if (applied) this.diskFailing = false;
        return result;
      } catch (error) {
        if (!isDiskFailure(error)) throw error;
        this.diskFailing = true;
        throw diskFailure(error);
      } finally {
        open = false;
        if (writer.database.isTransaction) writer.database.exec("ROLLBACK");
      }
    });
  }

  async snapshot<Result>(group: string, work: (reader: Reader) => Promise<Result>): Promise<Result> {
    const connection = new Connection(this.#file);
    try {
      connection.database.exec("PRAGMA query_only = ON; BEGIN");
      // The first read fixes what the transaction sees. No group has the number 0.
      const number = connection.groupNumber(group) ?? 0;
      const slice = new Slice();
      return await work({
        find: (table, queries) => slice.run(connection.find(number, table, queries)),
        count: (table, queries) => slice.run(connection.count(number, table, queries)),
      });
    } finally {
      // Closing alone would hold the snapshot, and so the log, until the statements are collected.
      if (connection.database.isTransaction) connection.database.exec("ROLLBACK");
      connection.database.close();
    }
  }

  async groups(): Promise<string[]> {
    return this.#reader.statement("SELECT name FROM groups ORDER BY name").all().flat();
  }

  scrub(): Promise<void> {
    return this.#inTurn(() => this.#scrubber.scrub());
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#writer.database.isOpen) return;
      this.#reader.database.close();
      try {
        // The driver holds the file until its statements are collected, so closing alone would leave the log behind.
        this.#writer.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch (error) {
        // The log is durable, and the next start reads it.
        if (!isDiskFailure(error)) throw error;
      }
      this.#writer.database.close();
    });
  }

  /** Undefined when the group has never been written to. */
  async #reading<Result>(group: string, read: (groupNumber: number) => Steps<Result>): Promise<Result | undefined> {
    await turnIfCrowded();
    const number = this.#groupNumbers.get(group) ?? this.#reader.groupNumber(group);
    if (number === undefined) return undefined;
    this.#groupNumbers.set(group, number);
    return new Slice().run(read(number), (stretch) => {
      // One transaction for many queries takes the file's lock once.
      this.#reader.statement("BEGIN").run();
      try {
        return stretch();
      } finally {
        if (this.#reader.database.isTransaction) this.#reader.statement("COMMIT").run();
      }
    });
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTurn.then(task);
    this.#lastTurn = result.catch(() => {});
    return result;
  }
}
