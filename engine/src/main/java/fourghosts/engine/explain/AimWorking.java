package fourghosts.engine.explain;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import java.util.ArrayList;
import java.util.List;

/** A ghost's formula, worked through with one frame's numbers and drawn on the maze. */
record AimWorking(String formula, List<String> lines, List<Shape> shapes) {
    private static final int SHY_RADIUS = 8;

    static AimWorking of(Game game, Ghost ghost) {
        Tile aim = ghost.aim();
        if (ghost.hasCustomAim()) {
            return new AimWorking(
                    "ghost_brain", List.of("The brain returned " + aim), List.of(Shape.point(aim, "aim")));
        }
        return switch (ghost.name()) {
            case BLINKY -> new AimWorking("P", List.of("P = " + aim), List.of(Shape.point(aim, "P")));
            case PINKY -> pinky(game, aim);
            case INKY -> inky(game, ghost, aim);
            case CLYDE -> clyde(game.pac(), ghost, aim);
        };
    }

    private static AimWorking pinky(Game game, Tile aim) {
        List<String> lines = overflowNote(game);
        lines.add("%s + 4 × %s = %s".formatted(game.pac(), game.ahead(), aim));
        return new AimWorking("P + 4d", lines, List.of(Shape.arrow(game.pac(), aim, "4d")));
    }

    private static AimWorking inky(Game game, Ghost inky, Tile aim) {
        boolean hasBlinky = game.world().hasGhost(GhostName.BLINKY);
        Tile from = hasBlinky ? game.ghost(GhostName.BLINKY).tile() : inky.tile();
        String letter = hasBlinky ? "B" : "I";
        Tile ahead = game.ahead();
        Tile pivot = game.pac().plus(2 * ahead.x(), 2 * ahead.y());
        List<String> lines = overflowNote(game);
        if (!hasBlinky) {
            lines.add("With no Blinky, Inky uses his own tile I");
        }
        lines.add("pivot = %s + 2 × %s = %s".formatted(game.pac(), ahead, pivot));
        lines.add("2 × %s − %s = %s".formatted(pivot, from, aim));
        return new AimWorking(
                "2(P + 2d) − " + letter,
                lines,
                List.of(
                        Shape.arrow(game.pac(), pivot, "2d"),
                        Shape.point(pivot, "pivot"),
                        Shape.arrow(from, pivot, letter + " to pivot"),
                        Shape.arrow(pivot, aim, "same again")));
    }

    private static AimWorking clyde(Tile pac, Ghost clyde, Tile aim) {
        long distance = clyde.tile().squaredDistanceTo(pac);
        String verdict = distance >= SHY_RADIUS * SHY_RADIUS
                ? "%s ≥ 64, so he aims at P = %s"
                : "%s < 64, so he aims at his corner %s";
        return new AimWorking(
                "P if distance² ≥ 64, else his corner",
                List.of("distance² = " + squares(clyde.tile(), pac), verdict.formatted(distance, aim)),
                List.of(Shape.circle(pac, SHY_RADIUS, "8 tiles"), Shape.point(aim, "aim")));
    }

    private static List<String> overflowNote(Game game) {
        List<String> lines = new ArrayList<>();
        if (game.ahead().x() != game.facing().dx()) {
            lines.add("Facing up, an overflow makes d = " + game.ahead());
        }
        return lines;
    }

    /** "3² + 4² = 25". */
    static String squares(Tile from, Tile to) {
        return "%s² + %s² = %s"
                .formatted(Math.abs(from.x() - to.x()), Math.abs(from.y() - to.y()), from.squaredDistanceTo(to));
    }
}
