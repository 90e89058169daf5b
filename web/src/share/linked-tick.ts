/** The tick that a share's link points at with ?t=, if it does. */
export function linkedTick(): number | undefined {
  const tick = new URLSearchParams(location.search).get("t") ?? "";
  return /^\d+$/.test(tick) ? Number(tick) : undefined;
}
