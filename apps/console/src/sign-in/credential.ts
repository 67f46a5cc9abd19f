// The key goes in a header and never in a cookie, so no other site can make the browser send it.
import { useSyncExternalStore } from "react";

const NAME = "erstwhile:key";

export function storedKey(): string | null {
  return sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME);
}

/** Keeps it until the tab closes or, with `lasting`, until its holder signs out. */
export function storeKey(key: string, lasting: boolean): void {
  forgetKey();
  (lasting ? localStorage : sessionStorage).setItem(NAME, key);
}

export function forgetKey(): void {
  sessionStorage.removeItem(NAME);
  localStorage.removeItem(NAME);
}

/** For every request to the API. */
export function credentialHeaders(): Record<string, string> {
  const key = storedKey();
  return key === null ? {} : { authorization: `Bearer ${key}` };
}

/** Why the sign-in form is shown, with the server's reason if it turned a key down. */
export interface Refusal {
  readonly reason: string | null;
}

let refusal: Refusal | null = null;
const changes = new EventTarget();

/** Called with the error code of each failed request. A key that the server does not take leads to the form. */
export function noteFailure(code: string | undefined, message: string): void {
  if (code !== "UNAUTHENTICATED" || refusal) return;
  refusal = { reason: storedKey() === null ? null : message };
  changes.dispatchEvent(new Event("change"));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

export function useRefusal(): Refusal | null {
  return useSyncExternalStore(
    subscribe,
    () => refusal,
    () => null,
  );
}
