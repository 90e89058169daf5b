package fourghosts.lessons.predict;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.explain.Explanation;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import fourghosts.lessons.fact.Run;
import java.util.List;
import java.util.Objects;

/** Questions about a ghost in a game's first frame. Their words hold all that is needed. */
public final class GhostQuestions {
    private GhostQuestions() {}

    public static Question of(Ask ask, Run run, GhostName name) {
        Game game = run.at(0);
        Ghost ghost = game.ghost(name);
        Explanation why = Explanation.of(game, ghost, List.of());
        String who = name.title();
        return switch (ask) {
            case TURN ->
                new Question(
                        ask,
                        "%s%s is on %s, heading %s. Which way does he go next?"
                                .formatted(setting(game, name), who, ghost.tile(), ghost.heading()),
                        name,
                        null,
                        run,
                        Objects.requireNonNull(ghost.next()),
                        why.targetReason() + " " + why.decision());
            case AIM ->
                new Question(
                        ask,
                        "%s%sWhich tile does %s aim at?".formatted(places(game, name), own(ghost), who),
                        name,
                        null,
                        run,
                        ghost.aim(),
                        "%s aims at %s: %s.".formatted(who, ghost.aim(), String.join("; ", why.aimWorking())));
            case TARGET ->
                new Question(
                        ask,
                        "%s%sWhich tile is %s's target?".formatted(setting(game, name), own(ghost), who),
                        name,
                        null,
                        run,
                        Objects.requireNonNull(ghost.target()),
                        why.targetReason());
            case GAP -> gap(run, name, ghost.tile(), game.pac());
            case TILE, END -> throw new IllegalArgumentException(ask + " is not about a ghost");
        };
    }

    private static Question gap(Run run, GhostName name, Tile ghost, Tile pac) {
        int across = Math.abs(ghost.x() - pac.x());
        int down = Math.abs(ghost.y() - pac.y());
        long squared = ghost.squaredDistanceTo(pac);
        return new Question(
                Ask.GAP,
                "%s is on %s and Pac-Man is on %s. What is the squared distance between them?"
                        .formatted(name.title(), ghost, pac),
                name,
                null,
                run,
                squared,
                "They are %d apart in x and %d apart in y, and %d² + %d² = %d."
                        .formatted(across, down, across, down, squared));
    }

    private static String setting(Game game, GhostName name) {
        return "The mode is " + game.mode() + ". " + places(game, name);
    }

    private static String places(Game game, GhostName name) {
        String pac = "Pac-Man is on %s, facing %s. ".formatted(game.pac(), game.facing());
        return leansOnBlinky(game, name)
                ? pac + "Blinky is on " + game.ghost(GhostName.BLINKY).tile() + ". "
                : pac;
    }

    private static boolean leansOnBlinky(Game game, GhostName name) {
        return name == GhostName.INKY && game.world().hasGhost(GhostName.BLINKY);
    }

    private static String own(Ghost ghost) {
        return ghost.name().title() + " is on " + ghost.tile() + ". ";
    }
}
