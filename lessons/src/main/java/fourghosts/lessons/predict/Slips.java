package fourghosts.lessons.predict;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.Words;
import fourghosts.engine.explain.Explanation;
import fourghosts.engine.game.Game;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names what a wrong answer has in common with the usual ways of going wrong. */
final class Slips {
    private final Question question;
    private final Game game;
    private final Map<String, Object> clues = new HashMap<>();
    private final Set<String> picked = new HashSet<>();

    private Slips(Question question) {
        this.question = question;
        game = question.run().at(0);
    }

    static Map<String, Object> clues(Question question, Object given) {
        Slips slips = new Slips(question);
        slips.examine(given);
        slips.clues.putAll(Map.of("ask", Words.of(question.ask()), "answer", given, "picked", slips.picked));
        return slips.clues;
    }

    private void examine(Object given) {
        GhostName ghost = question.ghost();
        if (question.answer() instanceof Tile right
                && given instanceof List<?> pair
                && pair.size() == 2
                && pair.get(0) instanceof Double x
                && pair.get(1) instanceof Double y) {
            tile(new Tile(x.intValue(), y.intValue()), right);
        } else if (ghost != null && question.answer() instanceof Long right && given instanceof Double number) {
            number(number, right, game.ghost(ghost).tile());
        } else if (ghost != null && question.ask() == Ask.TURN) {
            Direction.parse(given.toString()).ifPresent(way -> turn(way, ghost));
        }
    }

    private void turn(Direction way, GhostName ghost) {
        Explanation why = Explanation.of(game, game.ghost(ghost), List.of());
        picked.add(why.candidates().get(way.index()).status().toString());
    }

    private void number(double given, long right, Tile ghost) {
        long walked = Math.abs(ghost.x() - game.pac().x())
                + (long) Math.abs(ghost.y() - game.pac().y());
        clues.put("miss", given - (double) right);
        note("unsquared", given == (double) walked);
        note("summed", given == (double) (walked * walked));
    }

    private void tile(Tile given, Tile right) {
        Tile pac = game.pac();
        GhostName ghost = question.ghost();
        long dx = (long) given.x() - pac.x();
        long dy = (long) given.y() - pac.y();
        long along = dx * game.facing().dx() + dy * game.facing().dy();
        boolean inLine = Math.abs(along) == Math.abs(dx) + Math.abs(dy);
        // Counting y upwards mirrors a bare coordinate in the maze, and an offset about Pac-Man.
        int flippedY = question.ask() == Ask.TILE ? game.maze().height() - 1 - right.y() : 2 * pac.y() - right.y();
        clues.put("miss", given.plus(-right.x(), -right.y()));
        note("pac", given.equals(pac));
        note("aim", ghost != null && given.equals(game.ghost(ghost).aim()));
        note("corner", ghost != null && given.equals(game.ghost(ghost).corner()));
        note("ahead", inLine && along > 0);
        note("behind", inLine && along < 0);
        note("swapped", given.equals(new Tile(right.y(), right.x())));
        note("flipped", given.equals(new Tile(right.x(), flippedY)));
        note("near", given.squaredDistanceTo(right) <= 2);
        game.ghosts().forEach(each -> note(each.name().toString(), given.equals(each.tile())));
    }

    private void note(String slip, boolean made) {
        if (made) {
            picked.add(slip);
        }
    }
}
