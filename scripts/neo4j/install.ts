import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fingerprint } from "../setup/fingerprint.mjs";
import { withLock } from "../setup/with-lock.mjs";

const COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

/** The folder that holds Neo4j's jars. The first call downloads them. */
export async function installNeo4j(): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "erstwhile");
  const jars = join(cache, `neo4j-${fingerprint(import.meta.dirname, ["pom.xml"]).slice(0, 12)}`);
  if (existsSync(jars)) return jars;
  await withLock(join(cache, "lock"), async (): Promise<void> => {
    if (existsSync(jars)) return;
    console.error(`Downloading Neo4j to ${jars}…`);
    // The folder gets its name last, so one that has it is complete.
    const partial = `${jars}.partial`;
    await rm(partial, { recursive: true, force: true });
    await download(partial);
    await rename(partial, jars);
  });
  return jars;
}

async function download(folder: string): Promise<void> {
  const flags = ["--batch-mode", "--quiet", "-DincludeScope=runtime", `-DoutputDirectory=${folder}`];
  try {
    await promisify(execFile)("mvn", [...flags, COPY_JARS], { cwd: import.meta.dirname });
  } catch (cause) {
    const { code, stdout, stderr } = cause as { code: unknown; stdout: string; stderr: string };
    throw new Error(
      code === "ENOENT"
        ? "Downloading Neo4j needs Maven, and `mvn` is not on the PATH. On Debian or Ubuntu: apt-get install maven"
        : `Maven could not download Neo4j.\n${stdout}${stderr}`,
      { cause },
    );
  }
}
