import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 2_000;
/** A claim this old was left by a crash, even if another process has since been given the same id. */
const ABANDONED_MS = 60_000;

/**
 * Runs `work` while no other process holds the lock in `folder`.
 *
 * A process files a claim named for its id and then looks for others. Of two that overlap, at least one sees the
 * other and backs off. Nobody removes another's claim, so there is no race to break a dead process's lock.
 * @param {string} folder
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withLock(folder, work) {
  mkdirSync(folder, { recursive: true });
  const own = String(process.pid);
  const claim = () => writeFileSync(join(folder, own), own);
  const withdraw = () => rmSync(join(folder, own), { force: true });

  for (let attempt = 0; ; attempt++) {
    claim();
    if (!readdirSync(folder).some((name) => name !== own && isLive(folder, name))) break;
    withdraw();
    if (attempt === 5) console.error("Waiting for another process that is setting up this checkout…");
    await sleep(50 + Math.random() * 200);
  }
  const heartbeat = setInterval(claim, HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    withdraw();
  }
}

/**
 * @param {string} folder
 * @param {string} name
 * @returns {boolean}
 */
function isLive(folder, name) {
  try {
    process.kill(Number(name), 0);
    return Date.now() - statSync(join(folder, name)).mtimeMs < ABANDONED_MS;
  } catch {
    return false;
  }
}
