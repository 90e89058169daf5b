package fourghosts.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Move;
import fourghosts.engine.Play;
import fourghosts.engine.RandomGames;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.replay.Replay;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class GamePropertiesTest {
    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void aCopyPlaysOnExactlyAsTheOriginal(@ForAll long seed) {
        Replay replay = RandomGames.replay(seed);
        Game reused = new Game(replay.world());
        RandomGames.forEachTick(replay, (game, move) -> {
            Game fresh = game.copy();
            reused.step(Move.LEFT);
            reused.copyFrom(game);
            assertThat(Frame.of(reused, Set.of())).isEqualTo(Frame.of(game, Set.of()));
            fresh.step(move);
            reused.step(move);
            assertThat(reused.key()).isEqualTo(fresh.key());
        });
        assertThat(Frame.of(reused, Set.of()).score()).isEqualTo(replay.end().score());
        assertThat(reused.outcome()).isEqualTo(replay.end().outcome());
    }

    @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF)
    void theSameWorldAndMovesGiveTheSameFrames(@ForAll long seed) {
        assertThat(RandomGames.replay(seed).frames())
                .isEqualTo(RandomGames.replay(seed).frames());
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void nobodyIsEverInsideAWall(@ForAll long seed) {
        RandomGames.forEachTick(RandomGames.replay(seed), (game, move) -> {
            assertThat(game.maze().isWalkable(game.pac())).isTrue();
            for (Ghost ghost : game.ghosts()) {
                Cell cell = game.cell(ghost.tile());
                assertThat(isSolid(ghost) ? cell.isWalkable() : cell != Cell.WALL)
                        .isTrue();
            }
        });
    }

    @Property(tries = 60, seed = "4", shrinking = ShrinkingMode.OFF)
    void pacManNeverPassesThroughAGhost(@ForAll long seed) {
        RandomGames.forEachTick(RandomGames.replay(seed), (game, move) -> {
            Game after = game.copy();
            List<GhostName> crossed = new ArrayList<>();
            after.step(move, (ghost, tile) -> {
                if (tile.equals(after.pac()) && isSolid(after.ghost(ghost))) {
                    crossed.add(ghost);
                }
            });
            if (after.lostLife() || after.isOver() || after.hasNewBoard()) {
                return;
            }
            game.ghosts().stream()
                    .filter(it -> isSolid(it) && it.tile().equals(after.pac()))
                    .forEach(it -> crossed.add(it.name()));
            assertThat(crossed).allMatch(ghost -> after.ghost(ghost).state() == GhostState.EATEN);
        });
    }

    @Property(tries = 30, seed = "5", shrinking = ShrinkingMode.OFF)
    void gamesWithTheSameKeyHaveTheSameFuture(@ForAll long seed) {
        Game start = RandomGames.replay(seed).gameAt(Math.floorMod(seed, 60));
        List<Game> layer = List.of(start);
        for (int depth = 0; depth < 5; depth++) {
            Map<Long, Game> merged = new LinkedHashMap<>();
            for (Game game : layer) {
                for (Move move : Move.ALL) {
                    Game child = game.copy();
                    child.step(move);
                    Game twin = merged.putIfAbsent(child.key(), child);
                    if (twin != null && !twin.isOver()) {
                        assertThat(future(child)).isEqualTo(future(twin));
                    }
                }
            }
            layer = List.copyOf(merged.values());
        }
    }

    private static List<Object> future(Game game) {
        Game later = Play.on(game.copy(), "LLUURRDD".repeat(4));
        return List.of(
                later.score() - game.score(),
                later.pac(),
                later.ghosts().stream().map(Ghost::tile).toList());
    }

    private static boolean isSolid(Ghost ghost) {
        return ghost.state() == GhostState.ROAMING || ghost.state() == GhostState.FRIGHTENED;
    }
}
