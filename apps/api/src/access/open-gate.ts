import { badInput } from "@erstwhile/core";
import { isLoopback } from "../http/is-loopback.ts";
import { Gate } from "./gate.ts";
import { type KeyFlags, keyFileOf } from "./key-file.ts";
import { oidcFromEnvironment } from "./oidc-settings.ts";

/** Refuses to start a server that others could reach with no key, or whose keys are not where it was told. */
export async function openGate(flags: KeyFlags & { readonly host: string }, env: NodeJS.ProcessEnv): Promise<Gate> {
  const oidc = oidcFromEnvironment(env);
  const verifyToken = oidc && (await import("./oidc.ts")).tokenVerifier(oidc);
  const exposed = !isLoopback(flags.host);
  const keyFile = keyFileOf(flags);
  const gate = new Gate({ keyFile, verifyToken, locked: exposed || flags.keys !== undefined });
  if (gate.hasCredentials || !(exposed || flags.keys !== undefined)) return gate;

  const problem = exposed
    ? `Without a key, Erstwhile listens on loopback only, and ${keyFile} has none.`
    : `${keyFile} has no key in force.`;
  const where = flags.keys === undefined ? `--data ${flags.data}` : `--keys ${flags.keys}`;
  throw badInput(`${problem} Make one with: erstwhile keys create --role admin ${where}`);
}
