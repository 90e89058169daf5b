package fourghosts.engine.replay;

import static fourghosts.engine.GhostName.BLINKY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fourghosts.engine.Direction;
import fourghosts.engine.Move;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private final Scene scene = Scene.of("""
          #########
          #   B   #
          # # ### #
          #  @#.  #
          #########
          """).chasing();

    @Test
    void pacManStaysUntilMinSecondsUnlessTheScriptFailed() {
        Replay replay = new Replay(World.classic().with("minSeconds", 2), Recording.of(Play.moves("LL")));
        assertThat(replay.end().tick()).isEqualTo(8);
        assertThat(replay.cutShort().end().tick()).isEqualTo(2);
    }

    @Test
    void linesPrintsAndMarksAppearAtTheirTick() {
        Recording recording = Recording.builder()
                .print("a")
                .move(Move.LEFT, 3)
                .print("b")
                .print("c")
                .mark(1, 2, "red")
                .move(Move.LEFT, 4)
                .build();
        assertThat(new Replay(World.classic(), recording).frames())
                .extracting(Frame::line, Frame::output, Frame::marks)
                .containsExactly(
                        tuple(null, List.of("a"), List.of()),
                        tuple(3, List.of("b", "c"), List.of(new Frame.MarkView(1, 2, "red"))),
                        tuple(4, List.of(), List.of()));
    }

    @Test
    void aCaptureNamesGhostTimeTileLineAndTheJunction() {
        Recording.Builder recording = Recording.builder();
        Play.moves(".....").forEach(move -> recording.move(move, 7));
        assertThat(new Replay(scene.world(), recording.build()).capture())
                .contains(new Capture(
                        BLINKY,
                        3,
                        0.75,
                        3,
                        3,
                        7,
                        1,
                        "Blinky caught Pac-Man at (3, 3) after 0.75 s, while line 7 was running."));
    }

    @Test
    void aCaptureDuringTheWaitHasNoLine() {
        Capture capture = new Replay(scene.with("minSeconds", 5).world(), Recording.of(List.of()))
                .capture()
                .orElseThrow();
        assertThat(capture.line()).isNull();
        assertThat(capture.message()).endsWith("when your moves had run out.");
    }

    @Test
    void aJunctionOnTheTileOfCaptureIsNotWhereTheGhostCommitted() {
        Scene walkIn = Scene.of("""
        #######
        #@   B#
        ### ###
        #######
        """).chasing();
        Capture capture = new Replay(walkIn.world(), Recording.of(Play.moves(".RR")))
                .capture()
                .orElseThrow();
        assertThat(capture.tick()).isEqualTo(3);
        assertThat(capture.committedTick()).isZero();
    }

    @Test
    void aGameWithoutADeathHasNoCapture() {
        assertThat(new Replay(scene.world(), Recording.of(Play.moves("L"))).capture())
                .isEmpty();
    }

    @Test
    void aimsForAGhostThatMayNotBeSteeredAreDropped() {
        Recording recording =
                Recording.builder().aim(BLINKY, -9, 1).move(Move.STAY, 1).build();
        assertThat(new Replay(scene.world(), recording).end().ghost(BLINKY).next())
                .isEqualTo(Direction.LEFT);
        assertThat(new Replay(scene.world(), recording.steeringOnly(Set.of()))
                        .end()
                        .ghost(BLINKY)
                        .next())
                .isEqualTo(Direction.DOWN);
    }

    @Test
    void aSecretGhostReplaysFromItsChosenTilesAndShowsNoReasons() {
        Game game = new Game(World.classic().with("schedule", List.of(0)));
        Recording.Builder recording = Recording.builder();
        List<Tile> trail = new ArrayList<>();
        while (!game.isOver() && game.tick() < 40) {
            game.setAim(BLINKY, game.tick() * 7 % 28, 0);
            Tile chosen = game.ghost(BLINKY).chosenTile();
            recording.aim(BLINKY, chosen.x(), chosen.y()).move(Move.LEFT, 1);
            trail.add(game.ghost(BLINKY).tile());
            game.step(Move.LEFT);
        }
        Replay replay = new Replay(game.world(), recording.build(), Set.of(BLINKY));

        List<Frame.GhostView> views =
                replay.frames().stream().map(frame -> frame.ghosts().get(0)).toList();
        assertThat(views.stream().map(view -> new Tile(view.x(), view.y())).limit(trail.size()))
                .isEqualTo(trail);
        assertThat(views).allMatch(view -> view.aim() == null && view.target() == null);
        assertThat(replay.explain(0, 5)).hasSize(5).allMatch(frame -> frame.stream()
                .noneMatch(why -> why.name() == BLINKY));
    }

    @Test
    void thereIsNothingToExplainOutsideTheReplay() {
        Replay replay = new Replay(World.classic(), Recording.of(Play.moves("LL")));
        assertThat(replay.explain(1, 64)).hasSize(2);
        assertThat(replay.explain(3, 64)).isEmpty();
        assertThat(replay.explain(-1, 64)).isEmpty();
    }
}
