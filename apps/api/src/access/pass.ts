import { ErstwhileError, type Principal } from "@erstwhile/core";

/** What a request is admitted with. */
export interface Pass {
  readonly principal: Principal;
  /** False once its key is revoked or its token has expired. */
  holds(): boolean;
}

export function unauthenticated(message: string): ErstwhileError {
  return new ErstwhileError("UNAUTHENTICATED", message);
}
