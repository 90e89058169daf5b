package fourghosts.engine.replay;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.EventType;
import fourghosts.engine.game.Game;
import java.util.ArrayList;
import java.util.List;

/**
 * Where the ghosts really go next in a stretch of a replay. Past its last frame, Pac-Man is taken
 * to stay.
 */
final class ComingPaths {
    private static final int TICKS_AHEAD = 16;

    /** A tile that a ghost steps on in a tick. */
    private record Footprint(int tick, GhostName ghost, Tile tile) {}

    private final List<Footprint> footprints = new ArrayList<>();

    /** The ticks that end a round: no path runs on into the next. */
    private final List<Integer> roundEnds = new ArrayList<>();

    ComingPaths(Playhead from, int frames) {
        Playhead head = from.copy();
        Game game = head.game().copy();
        for (int i = 0; i < (long) frames + TICKS_AHEAD && !game.isOver(); i++) {
            int tick = game.tick() + 1;
            game.step(head.nextMove(), (ghost, tile) -> footprints.add(new Footprint(tick, ghost, tile)));
            if (head.advance()) {
                game.copyFrom(head.game());
            } else if (tick > head.game().tick() + TICKS_AHEAD) {
                break;
            }
            if (game.lostLife() || game.happened(EventType.LEVEL)) {
                roundEnds.add(tick);
            }
        }
    }

    /** The tiles that the ghost steps on after this tick's frame, in order. */
    List<Tile> of(GhostName ghost, int tick) {
        int roundEnd = roundEnds.stream().filter(end -> end > tick).findFirst().orElse(Integer.MAX_VALUE);
        int last = Math.min(tick + TICKS_AHEAD, roundEnd);
        return footprints.stream()
                .filter(print -> print.ghost() == ghost && print.tick() > tick && print.tick() <= last)
                .map(Footprint::tile)
                .toList();
    }
}
