import { ErstwhileError } from "../../errors.ts";

// See https://www.sqlite.org/rescode.html.
const [BUSY, IOERR, FULL] = [5, 10, 13];

function primaryCode(error: unknown): number {
  return Number((error as { readonly errcode?: number } | null)?.errcode) & 0xff;
}

/** Whether another connection holds the lock that was asked for. */
export function isBusy(error: unknown): boolean {
  return primaryCode(error) === BUSY;
}

/** A quota, or a limit on a file's size, shows as an I/O error. */
export function isDiskFailure(error: unknown): boolean {
  return [IOERR, FULL].includes(primaryCode(error));
}

export function diskFailure(cause: unknown): ErstwhileError {
  const message =
    "The disk is full or failing, so this write was not saved. Earlier writes are safe. Free some space, and try again.";
  return new ErstwhileError("UNAVAILABLE", message, { cause });
}
