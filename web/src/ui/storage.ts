export const VISITOR_PREFIX = "fourghosts:";
export const ACCOUNT_PREFIX = "fourghosts:account:";

const account = document.body.dataset.visitor;
/** Each account's keys are kept apart, so that nobody sees the last learner's drafts. */
export const STORAGE_PREFIX = account ? `${ACCOUNT_PREFIX}${account}:` : VISITOR_PREFIX;

/** Reads a JSON value from localStorage; undefined if there is none or storage is blocked. */
export function readStored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a JSON value, or removes it if undefined. False if storage is full or blocked. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(STORAGE_PREFIX + key);
    else localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab changes the key. */
export function watchStored(key: string, changed: () => void): void {
  window.addEventListener("storage", (event) => {
    if (event.key === STORAGE_PREFIX + key) changed();
  });
}
