import { ACCOUNT_PREFIX, STORAGE_PREFIX, VISITOR_PREFIX, writeStored } from "../ui/storage";

/** Stored as true once a visitor's work has become this account's. Whoever syncs it removes it. */
export const BROUGHT_ALONG = "brought-along";

const WISH = "fourghosts:bring-along";

export function hasVisitorsWork(): boolean {
  return storedKeys().some((key) => isVisitors(key) && /draft|progress/.test(key));
}

/** Notes, on the way in, whether the visitor's work is to come along. */
export function wishToBringAlong(wished: boolean): void {
  withStorage(() => sessionStorage.setItem(WISH, String(wished)));
}

/** On the first page after signing in, makes the visitor's work the account's own, if wished. */
export function bringAlong(): void {
  withStorage(() => {
    const wished = sessionStorage.getItem(WISH) === "true";
    sessionStorage.removeItem(WISH);
    if (!wished) return;
    for (const key of storedKeys().filter(isVisitors)) {
      const ownKey = STORAGE_PREFIX + key.slice(VISITOR_PREFIX.length);
      if (localStorage.getItem(ownKey) !== null) continue;
      localStorage.setItem(ownKey, localStorage.getItem(key) ?? "null");
      localStorage.removeItem(key);
    }
    writeStored(BROUGHT_ALONG, true);
  });
}

/** This account's keys that begin so, as `readStored` takes them. */
export function ownKeys(prefix: string): string[] {
  return storedKeys()
    .filter((key) => key.startsWith(STORAGE_PREFIX + prefix))
    .map((key) => key.slice(STORAGE_PREFIX.length));
}

/** Clears up after anyone who closed the browser without signing out. */
export function forgetOtherAccounts(): void {
  forget((key) => key.startsWith(ACCOUNT_PREFIX) && !key.startsWith(STORAGE_PREFIX));
}

/** Spares only an account that has since signed in, in another tab. */
export function forgetEverything(): void {
  forget((key) => isVisitors(key) || key.startsWith(STORAGE_PREFIX));
  withStorage(() => sessionStorage.clear());
}

function isVisitors(key: string): boolean {
  return key.startsWith(VISITOR_PREFIX) && !key.startsWith(ACCOUNT_PREFIX);
}

function forget(matches: (key: string) => boolean): void {
  for (const key of storedKeys().filter(matches)) localStorage.removeItem(key);
}

function storedKeys(): string[] {
  return withStorage(() => Object.keys(localStorage)) ?? [];
}

/** A browser that blocks storage has nothing to move or forget. */
function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
