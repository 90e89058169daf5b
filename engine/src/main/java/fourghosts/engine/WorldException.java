package fourghosts.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A world or maze that cannot be played. The message names the cause, in words for a child. */
public final class WorldException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Tile place;

    public WorldException(String message) {
        this(message, null);
    }

    public WorldException(String message, @Nullable Tile place) {
        super(message);
        this.place = place;
    }

    /** The tile at fault, if the fault has one. */
    public Optional<Tile> place() {
        return Optional.ofNullable(place);
    }
}
