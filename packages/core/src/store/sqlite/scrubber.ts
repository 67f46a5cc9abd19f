// `secure_delete` zeroes a row where it lies. But when SQLite moves rows between pages, it leaves old copies in the
// pages' unallocated space, which no statement can reach short of rebuilding the whole file with VACUUM.
// See https://www.sqlite.org/fileformat2.html#b_tree_pages.
import { fsync, openSync, read, statSync, writeSync } from "node:fs";
import { promisify } from "node:util";
import { ErstwhileError } from "../../errors.ts";
import type { Connection } from "./connection.ts";

/** The size of a b-tree page's header, by the page's first byte. */
const HEADERS: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** Every other page starts with zeroes or a page number, whose first byte is 0 or 1 in a file with fewer pages than this. */
const MOST_PAGES = 2 ** 25;
/** SQLite locks bytes from here, in a page that it never uses. Windows refuses to read them. */
const LOCK_BYTES = 2 ** 30;
const CHUNK = 2 ** 22;
const ATTEMPTS = 20;

/** Clears removed rows out of a database's log, and out of the space in its pages that SQLite never reads. */
export class Scrubber {
  readonly #file: string;
  readonly #writer: Connection;
  /** Never closed: closing any descriptor of a file drops all of this process's locks on it, SQLite's too. */
  #descriptor: number | undefined;

  constructor(file: string, writer: Connection) {
    this.#file = file;
    this.#writer = writer;
  }

  /** The writer must have no transaction open. */
  async scrub(): Promise<void> {
    const { database } = this.#writer;
    for (let attempt = 0; attempt < ATTEMPTS && this.#pragma("wal_checkpoint(TRUNCATE)") === 0; attempt++) {
      database.exec("BEGIN IMMEDIATE");
      try {
        // With the write lock held and the log empty, nothing can change the file. Another process may have got in first.
        if (statSync(`${this.#file}-wal`).size > 0) continue;
        if (this.#pragma("page_count") >= MOST_PAGES) {
          throw new ErstwhileError(
            "LIMIT_EXCEEDED",
            "The rows are erased, but the database is too large to clear of their bytes. Run VACUUM on it.",
          );
        }
        await this.#zeroGaps(this.#pragma("page_size"));
        // A cached page would bring its old bytes back. A commit empties other connections' caches, but not its own.
        database.exec(`PRAGMA user_version = ${this.#pragma("user_version")}; COMMIT; PRAGMA shrink_memory`);
        return;
      } finally {
        if (database.isTransaction) database.exec("ROLLBACK");
      }
    }
    throw new ErstwhileError(
      "UNAVAILABLE",
      "The rows are erased, but their bytes stay in the files while another user, such as an export, holds the database. Repeat the call when it has ended.",
    );
  }

  #pragma(text: string): number {
    return Number(this.#writer.statement(`PRAGMA ${text}`).all()[0]?.[0]);
  }

  async #zeroGaps(pageSize: number): Promise<void> {
    this.#descriptor ??= openSync(this.#file, "r+");
    const descriptor = this.#descriptor;
    const [chunk, zeroes] = [Buffer.alloc(CHUNK), Buffer.alloc(pageSize)];
    // The first page holds the file's header and the schema.
    for (let position = pageSize; ; ) {
      const length = Math.min(CHUNK, position < LOCK_BYTES ? LOCK_BYTES - position : CHUNK);
      const { bytesRead } = await promisify(read)(descriptor, chunk, 0, length, position);
      if (bytesRead < pageSize) break;
      for (let page = 0; page + pageSize <= bytesRead; page += pageSize, position += pageSize) {
        const header = HEADERS[chunk.readUInt8(page)];
        if (header === undefined) continue;
        // The gap lies between the pointers to the cells and the cells themselves.
        const [start, end] = [header + 2 * chunk.readUInt16BE(page + 3), chunk.readUInt16BE(page + 5) || 65_536];
        if (start < end && chunk.compare(zeroes, start, end, page + start, page + end) !== 0)
          writeSync(descriptor, zeroes, 0, end - start, position + start);
      }
      if (position === LOCK_BYTES) position += pageSize;
    }
    await promisify(fsync)(descriptor);
  }
}
