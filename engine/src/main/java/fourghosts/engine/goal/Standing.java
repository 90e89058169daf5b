package fourghosts.engine.goal;

import java.util.OptionalInt;

/**
 * How one part of a goal stands.
 *
 * @param met whether the part would count if the run ended now
 * @param metAt the tick since which it is met; for a restriction that still holds, the latest tick
 * @param brokenAt the tick at which it was lost for good: the bump, the capture, the first tick late
 * @param count how far it has come: tiles visited, things eaten, bumps, the score or the level
 */
public record Standing(Requirement part, boolean met, OptionalInt metAt, OptionalInt brokenAt, int count) {}
