import type { World } from "../api/runs";

/** The world in /play?world=JSON: empty without one, undefined if the link is damaged. */
export function linkedWorld(): World | undefined {
  try {
    const world = JSON.parse(new URLSearchParams(location.search).get("world") ?? "{}");
    return world?.constructor === Object ? world : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the world in the address, so that a reload or a copied link brings it back. */
export function linkWorld(world: World | undefined): void {
  const query = world ? `?${new URLSearchParams({ world: JSON.stringify(world) })}` : "";
  history.replaceState(null, "", location.pathname + query);
}
