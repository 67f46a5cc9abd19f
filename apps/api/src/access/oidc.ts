import { ErstwhileError, type Principal, quoted, ROLES } from "@erstwhile/core";
import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import { z } from "zod";
import { isTrustworthy, type OidcSettings } from "./oidc-settings.ts";
import { type Pass, unauthenticated } from "./pass.ts";

const SKEW_SECONDS = 5;
const TIMEOUT_MS = 5_000;

/** The provider is first asked when a token arrives, so keys work and the server starts while it is down. */
export function tokenVerifier(settings: OidcSettings): (token: string) => Promise<Pass> {
  const { issuer, audience } = settings;
  let discovered: Promise<JWTVerifyGetKey> | undefined;

  const signingKey: JWTVerifyGetKey = async (header, token) => {
    try {
      discovered ??= discover(issuer).catch((error: unknown): never => {
        discovered = undefined;
        throw error;
      });
      return await (await discovered)(header, token);
    } catch (cause) {
      const tokensFaults = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
      if (tokensFaults.some((fault) => cause instanceof fault)) throw cause;
      const message = "The identity provider's signing keys cannot be fetched. The server's log has the details.";
      throw new ErstwhileError("UNAVAILABLE", message, { cause });
    }
  };

  return async (token) => {
    const expected = { issuer, audience, requiredClaims: ["exp"], clockTolerance: SKEW_SECONDS };
    const { payload } = await jwtVerify(token, signingKey, expected).catch((error: unknown): never => {
      throw error instanceof errors.JOSEError ? unauthenticated(`This token is refused: ${error.message}.`) : error;
    });
    const expires = (Number(payload.exp) + SKEW_SECONDS) * 1000;
    return { principal: principalOf(payload, settings), holds: (): boolean => Date.now() < expires };
  };
}

async function discover(issuer: string): Promise<JWTVerifyGetKey> {
  const address = `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
  const response = await fetch(address, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}.`);
  const provider = z.object({ issuer: z.literal(issuer), jwks_uri: z.string().refine(isTrustworthy, "Not https") });
  return createRemoteJWKSet(new URL(provider.parse(await response.json()).jwks_uri), { timeoutDuration: TIMEOUT_MS });
}

/** A token grants only what it names: a missing claim never means everything. */
function principalOf(payload: JWTPayload, { roleClaim, groupsClaim, nameClaim }: OidcSettings): Principal {
  const [name] = textsOf(payload, nameClaim);
  if (!name) throw unauthenticated(`This token has no claim ${quoted(nameClaim)} to name its holder.`);
  const role = ROLES.findLast((each) => textsOf(payload, roleClaim).includes(each));
  if (!role) {
    const message = `This token's claim ${quoted(roleClaim)} has none of the roles ${ROLES.join(", ")}.`;
    throw new ErstwhileError("FORBIDDEN", message);
  }
  const groups = textsOf(payload, groupsClaim);
  return { id: `token ${payload.sub ?? name}`, name, role, groups: groups.includes("*") ? null : new Set(groups) };
}

/** A claim's name may have dots, as a URL does, or be a path into nested claims. */
function textsOf(payload: JWTPayload, claim: string): string[] {
  const value = payload[claim] ?? claim.split(".").reduce((outer, key) => Object(outer)[key], payload as unknown);
  return [value].flat().filter((item) => typeof item === "string");
}
