import { badInput } from "@erstwhile/core";
import { namesLoopback } from "../http/is-loopback.ts";

export interface OidcSettings {
  readonly issuer: string;
  readonly audience: string;
  readonly roleClaim: string;
  readonly groupsClaim: string;
  readonly nameClaim: string;
}

/** Signing keys that came over plain HTTP from another machine could be anyone's. */
export function isTrustworthy(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === "https:" || (url?.protocol === "http:" && namesLoopback(url.host));
}

export function oidcFromEnvironment(env: NodeJS.ProcessEnv): OidcSettings | undefined {
  const { ERSTWHILE_OIDC_ISSUER: issuer, ERSTWHILE_OIDC_AUDIENCE: audience } = env;
  if (!issuer && !audience) return undefined;
  // With no audience, a token that the provider issued for any other application would do.
  if (!issuer || !audience) throw badInput("Set both ERSTWHILE_OIDC_ISSUER and ERSTWHILE_OIDC_AUDIENCE, or neither.");
  if (!isTrustworthy(issuer)) throw badInput("ERSTWHILE_OIDC_ISSUER must be an https URL, or an http one on loopback.");
  return {
    issuer,
    audience,
    roleClaim: env.ERSTWHILE_OIDC_ROLE_CLAIM || "erstwhile_role",
    groupsClaim: env.ERSTWHILE_OIDC_GROUPS_CLAIM || "erstwhile_groups",
    nameClaim: env.ERSTWHILE_OIDC_NAME_CLAIM || "sub",
  };
}
