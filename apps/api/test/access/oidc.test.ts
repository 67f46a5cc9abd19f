import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { afterAll, expect, test, vi } from "vitest";
import { scratchPath } from "../../../../packages/core/test/stores.ts";
import { tokenVerifier } from "../../src/access/oidc.ts";
import { oidcFromEnvironment } from "../../src/access/oidc-settings.ts";
import { openGate } from "../../src/access/open-gate.ts";
import { codeOf, keyedServer } from "./keyed-server.ts";

const [signer, stranger] = [await generateKeyPair("ES256"), await generateKeyPair("ES256")];
const published = { keys: [{ ...(await exportJWK(signer.publicKey)), kid: "one" }] };
let isUp = true;
const provider = createServer(({ url }, response) => {
  const document = url === "/keys" ? published : { issuer, jwks_uri: `${issuer}/keys` };
  response.writeHead(isUp ? 200 : 500).end(JSON.stringify(document));
}).listen(0, "127.0.0.1");
await once(provider, "listening");
afterAll(() => void provider.close());

const issuer = `http://127.0.0.1:${provider.address().port}`;
const env = { ERSTWHILE_OIDC_ISSUER: issuer, ERSTWHILE_OIDC_AUDIENCE: "graph" };
const verifier = (more = {}) => tokenVerifier(oidcFromEnvironment({ ...env, ...more }));
const server = await keyedServer({ verifyToken: verifier() });

const now = Math.floor(Date.now() / 1000);
const CLAIMS = {
  iss: issuer,
  aud: "graph",
  sub: "ada",
  exp: now + 600,
  erstwhile_role: "writer",
  erstwhile_groups: ["a"],
};
const token = (claims = {}, key = signer.privateKey, header = {}) =>
  new SignJWT({ ...CLAIMS, ...claims }).setProtectedHeader({ alg: "ES256", kid: "one", ...header }).sign(key);
const viewerOf = async (jwt) => server.as(await jwt).send("{ viewer { name role groups } }");

test.each([
  [{}, "WRITER", ["a"]],
  [{ erstwhile_role: ["reader", "other", "reviewer"], erstwhile_groups: "*" }, "REVIEWER", null],
  [{ erstwhile_groups: undefined }, "WRITER", []],
])("a token with %j is a %s in %j", async (claims, role, groups) => {
  expect(await viewerOf(token(claims))).toEqual({ data: { viewer: { name: "ada", role, groups } } });
});

test("a token is held to its groups and its role, and keys work beside it", async () => {
  const { send } = server.as(await token());
  expect(codeOf(await send('{ facts(group: "a") { totalCount } }'))).toBeUndefined();
  expect(codeOf(await send('{ facts(group: "b") { totalCount } }'))).toBe("FORBIDDEN");
  expect(codeOf(await send('mutation { resolveEntities(group: "a") { recordedAt } }'))).toBe("FORBIDDEN");
  expect(codeOf(await viewerOf(token({ erstwhile_role: "owner" })))).toBe("FORBIDDEN");
  expect((await viewerOf((await server.key("reader")).secret)).data.viewer.role).toBe("READER");
});

test.each(
  Object.entries({
    "is missing": () => undefined,
    "is malformed": () => "a.b.c",
    "has expired": () => token({ exp: now - 60 }),
    "never expires": () => token({ exp: undefined }),
    "is not valid yet": () => token({ nbf: now + 600 }),
    "is for another audience": () => token({ aud: "mail" }),
    "is from another issuer": () => token({ iss: `${issuer}/other` }),
    "names nobody": () => token({ sub: undefined }),
    "has another's signature": () => token({}, stranger.privateKey),
    "names an unknown key": () => token({}, stranger.privateKey, { kid: "two" }),
    "has no signature": () => new UnsecuredJWT(CLAIMS).encode(),
    "uses the public key as a secret": () =>
      token({}, Buffer.from(JSON.stringify(published.keys[0])), { alg: "HS256" }),
  }),
)("a token that %s is refused", async (_, make) => {
  expect(codeOf(await viewerOf(make()))).toBe("UNAUTHENTICATED");
});

test("a subscription ends when its token expires", async () => {
  const stream = await server.as(await token()).subscribe('subscription { changes(group: "a") { kind } }');
  const clock = vi.spyOn(Date, "now").mockReturnValue((CLAIMS.exp + 60) * 1000);
  await expect(stream.text().finally(() => clock.mockRestore())).rejects.toThrow("terminated");
});

test("claims may be nested or named by URL, and a provider that was down is asked again", async () => {
  const verify = verifier({
    ERSTWHILE_OIDC_ROLE_CLAIM: "realm_access.roles",
    ERSTWHILE_OIDC_GROUPS_CLAIM: "https://graph.example/groups",
    ERSTWHILE_OIDC_NAME_CLAIM: "email",
  });
  const jwt = await token({
    realm_access: { roles: ["admin"] },
    "https://graph.example/groups": "b",
    email: "a@b.example",
  });
  isUp = false;
  await expect(verify(jwt)).rejects.toMatchObject({ code: "UNAVAILABLE" });
  isUp = true;
  expect((await verify(jwt)).principal).toMatchObject({ name: "a@b.example", role: "admin", groups: new Set(["b"]) });
});

test("OIDC lets a server listen off loopback, and unsafe settings stop it", async () => {
  const flags = { host: "0.0.0.0", data: scratchPath() };
  expect((await openGate(flags, env)).locked).toBe(true);
  await expect(openGate(flags, {})).rejects.toThrow(/loopback only/);
  await expect(openGate({ ...flags, host: "::1", keys: scratchPath() }, {})).rejects.toThrow(/no key in force/);
  expect(() => oidcFromEnvironment({ ERSTWHILE_OIDC_ISSUER: issuer })).toThrow(/both/);
  expect(() => oidcFromEnvironment({ ...env, ERSTWHILE_OIDC_ISSUER: "http://id.example" })).toThrow(/https/);
});
