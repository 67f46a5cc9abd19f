import { LRUCache } from "lru-cache";
import {
  auth,
  driver as createDriver,
  type Driver,
  type QueryResult,
  type Session,
  type SessionMode,
} from "neo4j-driver";
import { ErstwhileError } from "../../errors.ts";
import type { Reader, Store, Transaction } from "../store.ts";
import type { Connection, Neo4jAccess, Neo4jOptions } from "./access.ts";
import { explained, isOutage } from "./failures.ts";
import { GROUP_LABEL } from "./names.ts";
import { type Reply, readerOf } from "./reader.ts";
import { prepare } from "./schema.ts";
import { run, runAll, type Statement, statement } from "./statement.ts";
import { write } from "./write.ts";

/** A read that this many commits overlap takes the group's lock, so that a stream of writes cannot starve it. */
const UNLOCKED_ATTEMPTS = 4;
const HOLD_WRITES = `MATCH (g:${GROUP_LABEL} {group: $p.group}) SET g.held = true REMOVE g.held`;

/** Connects to the server at `url`, and makes the database ready for use. */
export async function openNeo4jStore(url: string, { username, password, database }: Neo4jOptions): Promise<Store> {
  if (url.includes("@")) {
    const message = "Leave the user name and password out of Neo4j's URL. Set NEO4J_USERNAME and NEO4J_PASSWORD.";
    throw new ErstwhileError("UNAVAILABLE", message);
  }
  let driver: Driver | undefined;
  try {
    driver = createDriver(url, password === undefined ? undefined : auth.basic(username ?? "neo4j", password), {
      telemetryDisabled: true,
      connectionTimeout: 10_000,
      maxTransactionRetryTime: 15_000,
      fetchSize: -1,
      notificationFilter: { minimumSeverityLevel: "OFF" },
    });
    const access = {
      driver,
      database: await nameOf(driver, database),
      bookmarkManager: driver.executeQueryBookmarkManager,
    };
    await prepare(access);
    return new Neo4jStore(access);
  } catch (cause) {
    await driver?.close();
    const reason = isOutage(cause)
      ? "It is not answering. Check that it is running."
      : (explained(cause) as Error).message;
    throw new ErstwhileError("UNAVAILABLE", `Cannot open Neo4j at ${url}: ${reason}`, { cause });
  }
}

/** Fails at once when the server or the database is not there. Naming the home database spares each session a look-up. */
async function nameOf(driver: Driver, database: string | undefined): Promise<string> {
  const session = driver.session({ database });
  try {
    const { summary } = await session.run("RETURN 1");
    // The agent is such as Neo4j/5.26.0 or Neo4j/2025.01.0. Labels that are given as parameters came with 5.26.
    const [major = 0, minor = 0] = (summary.server.agent?.match(/\d+(?=\.)/g) ?? []).map(Number);
    if (major < 5 || (major === 5 && minor < 26)) {
      throw new ErstwhileError("UNAVAILABLE", "Erstwhile needs Neo4j 5.26 or later.");
    }
    return summary.database.name ?? "neo4j";
  } finally {
    await session.close();
  }
}

class Neo4jStore implements Store {
  readonly neo4j: Neo4jAccess;
  /** Each group's latest write that this process's bookmarks cover. Every read checks it, so it may be out of date. */
  readonly #settled = new LRUCache<string, number>({ max: 10_000 });
  /** Writes queue here before they queue for the lock, so that those waiting hold no connection. */
  readonly #lastTurns = new Map<string, Promise<unknown>>();

  constructor(connection: Connection) {
    this.neo4j = { ...connection, cypher: (...asked) => this.#cypher(...asked) };
  }

  read(group: string): Reader {
    return readerOf(group, (statements) => this.#atOneCommit(group, statements).catch(rethrowExplained));
  }

  write<Result>(group: string, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const written = (this.#lastTurns.get(group) ?? Promise.resolve()).then(async () => {
      const { result, receipt } = await this.#inSession("WRITE", (session) => write(session, group, work));
      this.#settled.set(group, receipt);
      return result;
    });
    const leave = (): void => {
      if (this.#lastTurns.get(group) === turn) this.#lastTurns.delete(group);
    };
    const turn = written.then(leave, leave);
    this.#lastTurns.set(group, turn);
    return written;
  }

  snapshot<Result>(group: string, work: (reader: Reader) => Promise<Result>): Promise<Result> {
    return this.#inSession("WRITE", async (session) => {
      // Closing the session rolls it back.
      const transaction = await session.beginTransaction({ timeout: 0 });
      await run(transaction, statement(HOLD_WRITES, { group }));
      return work(readerOf(group, (statements) => runAll(transaction, statements) as Promise<Reply[]>));
    }).catch(rethrowExplained);
  }

  #cypher(text: string, parameters: Statement["parameters"], timeout?: number): Promise<QueryResult> {
    return this.#inSession("READ", (session) =>
      session.executeRead((managed) => managed.run(text, parameters), { timeout }),
    ).catch(rethrowExplained);
  }

  async groups(): Promise<string[]> {
    const text = `MATCH (g:${GROUP_LABEL}) WITH g.group AS name ORDER BY name RETURN collect(name)`;
    const [names] = await this.#ask(statement(text, {})).catch(rethrowExplained);
    return names as string[];
  }

  /** A client has no say over the server's store files and transaction logs. */
  async scrub(): Promise<void> {}

  async close(): Promise<void> {
    await Promise.all(this.#lastTurns.values());
    await this.neo4j.driver.close();
  }

  /**
   * Neo4j has no snapshots: a read can meet a commit that is half applied, and miss a row that is moving in an index.
   * But a commit changes properties, `lastWrite` among them, before it changes any index, and a read waits until all
   * that its bookmarks cover is applied. So replies that end on a write that was settled when they began met no commit.
   */
  async #atOneCommit(group: string, statements: readonly Statement[]): Promise<Reply[]> {
    for (let attempt = 0; attempt < UNLOCKED_ATTEMPTS; attempt++) {
      const settled = this.#settled.get(group) ?? null;
      const replies = (await Promise.all(statements.map((each) => this.#ask(each))).catch(unlessTorn)) as
        | Reply[]
        | null;
      if (!replies) continue;
      const moved = replies.find(([, lastWrite]) => lastWrite !== settled);
      if (!moved) return replies;
      this.#settled.set(group, moved[1] ?? undefined);
    }
    return this.#inSession("WRITE", (session) =>
      session.executeWrite(async (managed) => {
        await run(managed, statement(HOLD_WRITES, { group }));
        return (await runAll(managed, statements)) as Reply[];
      }),
    );
  }

  /** A bare statement takes one trip to the server where a managed transaction takes three, so that is only for retries. */
  #ask(asked: Statement): Promise<unknown[]> {
    return this.#inSession("READ", (session) =>
      run(session, asked).catch((error: unknown) =>
        isOutage(error) ? session.executeRead((managed) => run(managed, asked)) : Promise.reject(error),
      ),
    );
  }

  async #inSession<Result>(
    defaultAccessMode: SessionMode,
    use: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const { driver, database, bookmarkManager } = this.neo4j;
    const session = driver.session({ database, bookmarkManager, defaultAccessMode });
    try {
      return await use(session);
    } finally {
      await session.close();
    }
  }
}

/** A node that is deleted while it is being read fails the statement. */
function unlessTorn(error: { readonly code?: string }): null {
  if (error.code === "Neo.ClientError.Statement.EntityNotFound") return null;
  throw error;
}

function rethrowExplained(error: unknown): never {
  throw explained(error);
}
