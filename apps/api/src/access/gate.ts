import { ErstwhileError, UNRESTRICTED } from "@erstwhile/core";
import { hashOf } from "./key-file.ts";
import { KeyRing } from "./key-ring.ts";
import { type Pass, unauthenticated } from "./pass.ts";

export interface GateOptions {
  readonly keyFile?: string;
  /** Checks a JWT. */
  readonly verifyToken?: (token: string) => Promise<Pass>;
  /** Asks for a key even when there is no file of keys. */
  readonly locked?: boolean;
}

/** Finds out who is calling. With no options it admits everyone. */
export class Gate {
  readonly #keys: KeyRing | undefined;
  readonly #options: GateOptions;
  readonly #anonymous: Pass = { principal: UNRESTRICTED, holds: (): boolean => !this.locked };

  constructor(options: GateOptions = {}) {
    this.#options = options;
    this.#keys = options.keyFile === undefined ? undefined : new KeyRing(options.keyFile);
    this.#keys?.refresh();
  }

  /** Whether callers must say who they are. Once true, it stays true. */
  get locked(): boolean {
    return Boolean(this.#options.locked || this.#options.verifyToken || this.#keys?.inUse);
  }

  get hasCredentials(): boolean {
    return Boolean(this.#options.verifyToken || this.#keys?.size);
  }

  /** Takes in any change to the keys. Gives the error if they cannot be read, in which case none of them holds. */
  refresh(): unknown {
    try {
      return this.#keys?.refresh();
    } catch (error) {
      return error;
    }
  }

  async admit(authorization: string | undefined): Promise<Pass> {
    const cause = this.refresh();
    if (!this.locked) return this.#anonymous;
    const secret = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
    if (!secret) throw unauthenticated("This server needs a key. Send the header Authorization: Bearer KEY.");
    // A JWT has dots, and a key has none.
    if (this.#options.verifyToken && secret.includes(".")) return this.#options.verifyToken(secret);
    if (cause) throw new ErstwhileError("UNAVAILABLE", "The server cannot read its keys. See its log.", { cause });

    const sha256 = hashOf(secret);
    const principal = this.#keys?.holder(sha256);
    if (!principal) throw unauthenticated("This key is unknown, or has been revoked.");
    return { principal, holds: (): boolean => this.#keys?.holder(sha256) !== undefined };
  }
}
