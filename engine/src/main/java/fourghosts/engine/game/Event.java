package fourghosts.engine.game;

import fourghosts.engine.GhostName;
import org.jspecify.annotations.Nullable;

/** Something that happened in a tick, shaped as a frame carries it. */
public record Event(
        EventType type,
        @Nullable GhostName ghost,
        @Nullable Integer x,
        @Nullable Integer y,
        @Nullable Integer points) {}
