package fourghosts.engine.replay;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Mode;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.game.Event;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.rules.Fruit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The state after a tick, shaped as the stream carries it. What does not apply is null or empty.
 *
 * @param line the line of code that caused the tick
 * @param fright seconds of fright left
 */
public record Frame(
        int tick,
        double time,
        Mode mode,
        int score,
        @Nullable Integer line,
        PacView pac,
        List<GhostView> ghosts,
        List<Event> events,
        @Nullable Double fright,
        @Nullable Integer level,
        @Nullable Integer lives,
        @Nullable FruitView fruit,
        List<String> output,
        List<MarkView> marks) {

    public record PacView(int x, int y, Direction facing) {}

    public record FruitView(String name, int x, int y, int points) {}

    public record MarkView(int x, int y, String colour) {}

    /**
     * One ghost. The flags are true or null.
     *
     * @param blue turned blue while waiting or leaving
     * @param secret its aim and target are withheld
     */
    public record GhostView(
            GhostName name,
            int x,
            int y,
            GhostState state,
            @Nullable Direction next,
            @Nullable List<Integer> target,
            @Nullable List<Integer> aim,
            @Nullable Boolean blue,
            @Nullable Boolean flashing,
            @Nullable Boolean secret) {

        public static GhostView of(Ghost ghost, boolean secret) {
            Tile tile = ghost.tile();
            Tile target = secret ? null : ghost.target();
            return new GhostView(
                    ghost.name(),
                    tile.x(),
                    tile.y(),
                    ghost.state(),
                    ghost.next(),
                    target == null ? null : target.toList(),
                    secret ? null : ghost.aim().toList(),
                    flag(ghost.isBlue() && ghost.state() != GhostState.FRIGHTENED),
                    flag(ghost.isFlashing()),
                    flag(secret));
        }

        private static @Nullable Boolean flag(boolean set) {
            return set ? true : null;
        }
    }

    /** A game's present frame, with no line, output or marks. */
    public static Frame of(Game game, Set<GhostName> secretGhosts) {
        return of(game, secretGhosts, Recording.NO_LINE, List.of(), List.of());
    }

    static Frame of(Game game, Set<GhostName> secretGhosts, int line, List<String> output, List<MarkView> marks) {
        List<GhostView> ghosts = new ArrayList<>(game.ghostCount());
        for (Ghost ghost : game.ghosts()) {
            ghosts.add(GhostView.of(ghost, secretGhosts.contains(ghost.name())));
        }
        boolean cabinet = game.world().rules().isCabinet();
        Tile pac = game.pac();
        return new Frame(
                game.tick(),
                game.time(),
                game.mode(),
                game.score(),
                line == Recording.NO_LINE ? null : line,
                new PacView(pac.x(), pac.y(), game.facing()),
                ghosts,
                game.events(),
                game.frightLeft() == 0 ? null : Time.seconds(game.frightLeft()),
                cabinet ? game.level() : null,
                cabinet ? game.lives() : null,
                fruitOf(game),
                output,
                marks);
    }

    private static @Nullable FruitView fruitOf(Game game) {
        Fruit fruit = game.fruit();
        if (fruit == null) {
            return null;
        }
        Tile tile = Tile.at(game.fruitIndex());
        return new FruitView(fruit.toString(), tile.x(), tile.y(), fruit.points());
    }
}
