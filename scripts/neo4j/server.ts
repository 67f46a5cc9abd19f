import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { installNeo4j } from "./install.ts";

export interface Neo4jOptions {
  /** By default, a free one. */
  readonly port?: number;
  /** By default, a scratch folder, which `stop` removes. */
  readonly data?: string;
  /** The most memory for Java's heap, such as `1g`. */
  readonly heap?: string;
  /** The memory for caching the store's files, such as `512m`. */
  readonly pageCache?: string;
  /** For a server that lives for minutes, in which Java's optimising compiler would cost more than it saves. */
  readonly brief?: boolean;
}

export interface Neo4jServer {
  readonly uri: string;
  /** Resolves with the server's last output when the running process ends, for whatever reason. */
  ended(): Promise<string>;
  /** Ends it as a crash would. Its data stays, for `restart`. */
  kill(): Promise<void>;
  /** Starts it again on the same port and data, first shutting it down if it is running. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

interface Run {
  readonly child: ChildProcess;
  readonly ended: Promise<string>;
}

const HOST = "127.0.0.1";
const START_LIMIT_MS = 300_000;
const BRIEF_FLAGS = ["-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=240m", "-XX:+UseParallelGC", "-Xmn256m"];
const OPENED_PACKAGES = ["java.nio", "java.io", "sun.nio.ch"];

/** Starts Neo4j on loopback with no password, and returns once it takes queries. */
export async function startNeo4j(options: Neo4jOptions = {}): Promise<Neo4jServer> {
  const { port: asked = 0, data, heap = "1g", pageCache = "512m", brief } = options;
  const flags = [`-Xmx${heap}`, ...(brief ? BRIEF_FLAGS : [])];
  requireJava();
  const jars = await installNeo4j();
  const port = await freePort(asked);
  const home = data === undefined ? await mkdtemp(join(tmpdir(), "erstwhile-neo4j-")) : resolve(data);
  await mkdir(join(home, "conf"), { recursive: true, mode: 0o700 });
  await writeFile(join(home, "conf", "neo4j.conf"), settings(port, pageCache));
  const removeScratch = async (): Promise<void> => {
    if (data === undefined) await rm(home, { recursive: true, force: true });
  };

  let run = await launch(jars, home, flags).catch(async (error: unknown): Promise<never> => {
    await removeScratch();
    throw error;
  });
  const end = async (signal: NodeJS.Signals): Promise<void> => {
    run.child.kill(signal);
    await run.ended;
  };
  return {
    uri: `bolt://${HOST}:${port}`,
    ended: (): Promise<string> => run.ended,
    kill: (): Promise<void> => end("SIGKILL"),
    async restart(): Promise<void> {
      await end("SIGTERM");
      run = await launch(jars, home, flags);
    },
    async stop(): Promise<void> {
      // Data that is about to be removed needs no checkpoint.
      await end(data === undefined ? "SIGKILL" : "SIGTERM");
      await removeScratch();
    },
  };
}

function requireJava(): void {
  const { stdout } = spawnSync("java", ["--version"], { encoding: "utf8" });
  if (Number(/\d+/.exec(stdout ?? "")?.[0]) >= 17) return;
  throw new Error(
    "Neo4j needs Java 17 or 21 as `java` on the PATH. On Debian or Ubuntu: apt-get install default-jre-headless",
  );
}

async function freePort(port: number): Promise<number> {
  const probe = createServer().listen(port, HOST);
  await once(probe, "listening").catch((cause: Error): never => {
    throw new Error(`Cannot use port ${port} (${cause.message}). Choose another with --port.`, { cause });
  });
  const address = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return address.port;
}

function settings(port: number, pageCache: string): string {
  return `server.bolt.enabled=true
server.bolt.listen_address=${HOST}:${port}
server.bolt.advertised_address=${HOST}:${port}
server.bolt.telemetry.enabled=false
server.http.enabled=false
server.https.enabled=false
server.memory.pagecache.size=${pageCache}
server.memory.query_cache.per_db_cache_num_entries=5000
dbms.security.auth_enabled=false
dbms.usage_report.enabled=false
db.tx_log.preallocate=false
db.tx_log.rotation.retention_policy=keep_none
`;
}

async function launch(jars: string, home: string, flags: readonly string[]): Promise<Run> {
  const child = spawn(
    "java",
    [
      ...flags,
      "-Dfile.encoding=UTF-8",
      ...OPENED_PACKAGES.map((name): string => `--add-opens=java.base/${name}=ALL-UNNAMED`),
      ...["-cp", join(jars, "*"), "org.neo4j.server.CommunityEntryPoint"],
      "--console-mode",
      `--home-dir=${home}`,
      `--config-dir=${join(home, "conf")}`,
    ],
    { stdio: ["ignore", "pipe", "pipe"] },
  );
  const takeDown = (): boolean => child.kill();
  process.once("exit", takeDown);

  let output = "";
  const started = new Promise<true>((resolve): void => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string): void => {
        output = (output + text).slice(-20_000);
        if (/ Started\.$/m.test(output)) resolve(true);
      });
    }
  });
  const ended = once(child, "close").then((): string => {
    process.off("exit", takeDown);
    // Java's stack frames would bury the lines that name the cause.
    return output.replace(/^\s+(at |\.\.\. ).*\n/gm, "");
  });
  const limit = setTimeout((): boolean => child.kill("SIGKILL"), START_LIMIT_MS);
  const outcome = await Promise.race([started, ended]).finally((): void => clearTimeout(limit));
  if (outcome !== true) throw new Error(`Neo4j did not start.\n${outcome}`);
  return { child, ended };
}
