import { statSync } from "node:fs";
import type { Principal } from "@erstwhile/core";
import { readKeys } from "./key-file.ts";

/** The file of keys, as a running server knows it. */
export class KeyRing {
  readonly #path: string;
  #version: string | null = null;
  #active = new Map<string, Principal>();
  #seen = false;

  constructor(path: string) {
    this.#path = path;
  }

  /** Whether the file has ever been there. Neither revoking its keys nor deleting it opens a running server. */
  get inUse(): boolean {
    return this.#seen;
  }

  get size(): number {
    return this.#active.size;
  }

  holder(sha256: string): Principal | undefined {
    return this.#active.get(sha256);
  }

  /** Costs one `stat` while the file is unchanged. A file that cannot be read admits nobody. */
  refresh(): void {
    const version = this.#versionOnDisk();
    if (version === this.#version) return;
    this.#version = "unread";
    this.#active = new Map();
    this.#seen ||= version !== null;
    for (const { sha256, id, name, role, groups, revokedAt } of readKeys(this.#path) ?? []) {
      if (revokedAt === null) this.#active.set(sha256, { id, name, role, groups: groups && new Set(groups) });
    }
    this.#version = version;
  }

  #versionOnDisk(): string | null {
    try {
      const stats = statSync(this.#path, { throwIfNoEntry: false });
      return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : null;
    } catch (error) {
      // `readKeys` says what is wrong, unless the data folder is a file, which is for the store to report.
      return (error as NodeJS.ErrnoException).code === "ENOTDIR" ? null : "unreadable";
    }
  }
}
