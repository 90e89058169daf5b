package fourghosts.engine.explain;

import fourghosts.engine.Mode;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;

/** The sentence that says why a ghost has the target that it has. */
final class TargetReason {
    private TargetReason() {}

    static String of(Game game, Ghost ghost) {
        String name = ghost.name().title();
        Tile target = ghost.target();
        return switch (ghost.state()) {
            case WAITING -> name + " has no target while he waits in the house.";
            case LEAVING -> "%s is leaving the house, so his target is the exit, %s.".formatted(name, target);
            case FRIGHTENED -> name + " is frightened, so he has no target.";
            case EATEN ->
                "%s was eaten, so his target is %s, %s."
                        .formatted(name, game.maze().house() == null ? "his start" : "home", target);
            case ROAMING -> roaming(game, ghost, name) + ", " + target + ".";
        };
    }

    private static String roaming(Game game, Ghost ghost, String name) {
        if (game.mode() == Mode.CHASE) {
            return "In chase, " + name + "'s target is his aim";
        }
        if (ghost.isElroy()) {
            return "So few dots are left that Blinky has become Elroy: even in scatter his target is his aim";
        }
        return ghost.picksCornerByChance()
                ? "In the opening scatter, " + name + "'s target is a corner picked by chance"
                : "In scatter, " + name + "'s target is his corner";
    }
}
