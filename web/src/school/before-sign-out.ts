const EVENT = "fourghosts:signing-out";

/**
 * Registers work that must reach the server before the browser forgets it. Signing out waits for
 * `save`, and stops if it rejects.
 */
export function beforeSignOut(save: () => Promise<unknown>): void {
  document.addEventListener(EVENT, (event) => {
    (event as CustomEvent<Promise<unknown>[]>).detail.push(save());
  });
}

export async function saveEverything(): Promise<void> {
  const saving: Promise<unknown>[] = [];
  document.dispatchEvent(new CustomEvent(EVENT, { detail: saving }));
  await Promise.all(saving);
}
