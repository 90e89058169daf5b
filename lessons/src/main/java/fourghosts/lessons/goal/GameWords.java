package fourghosts.lessons.goal;

import static fourghosts.lessons.fact.Counts.count;
import static fourghosts.lessons.fact.Values.describe;
import static java.util.stream.Collectors.joining;

import fourghosts.engine.Tile;
import fourghosts.engine.Words;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.goal.Standing;
import fourghosts.engine.replay.Recording;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.fact.Values;
import java.util.List;

/** The engine's requirements in a learner's words: what each asks, and what is missing. */
final class GameWords {
    private static final int MOST_TILES_NAMED = 3;

    private GameWords() {}

    static String goal(Requirement part) {
        if (part instanceof Requirement.Reach reach) {
            return "Reach " + describe(reach.tile());
        }
        if (part instanceof Requirement.EndOn end) {
            return "Stop on " + describe(end.tile());
        }
        if (part instanceof Requirement.Visit visit) {
            return "Visit " + tiles(visit.tiles(), "marked") + (visit.inOrder() ? ", in order" : "");
        }
        if (part instanceof Requirement.Avoid avoid) {
            return "Keep off " + tiles(avoid.tiles(), "crossed-out");
        }
        if (part instanceof Requirement.Eat eat) {
            return "Eat " + count(eat.count(), Words.of(eat.what()));
        }
        if (part instanceof Requirement.Score score) {
            return "Score " + count(score.points(), "point");
        }
        if (part instanceof Requirement.ReachLevel level) {
            return "Get to level " + level.level();
        }
        if (part instanceof Requirement.Survive survive) {
            return "Still be free at " + describe(survive.seconds()) + " s";
        }
        if (part instanceof Requirement.Within within) {
            return "Do it within " + count(within.ticks(), "tick");
        }
        if (part instanceof Requirement.Clear) {
            return "Eat all the dots";
        }
        return part instanceof Requirement.NoBumps ? "Never bump into a wall" : "Never get caught";
    }

    static String missing(Standing standing, Run run) {
        Requirement part = standing.part();
        int broken = standing.brokenAt().orElse(run.lastTick());
        if (part instanceof Requirement.Reach reach) {
            return "Pac-Man did not reach " + describe(reach.tile()) + ". " + ending(run);
        }
        if (part instanceof Requirement.EndOn end) {
            return "Pac-Man needs to stop on " + describe(end.tile()) + ". " + ending(run);
        }
        if (part instanceof Requirement.Visit visit) {
            return "Pac-Man visited %d of the %s%s."
                    .formatted(
                            standing.count(), count(visit.tiles().size(), "tile"), visit.inOrder() ? " in order" : "");
        }
        if (part instanceof Requirement.Avoid) {
            return "Pac-Man stepped on " + describe(run.at(broken).pac()) + ", which he must keep off.";
        }
        if (part instanceof Requirement.Eat eat) {
            return "Pac-Man ate %s and needs %d.".formatted(count(standing.count(), Words.of(eat.what())), eat.count());
        }
        if (part instanceof Requirement.Score score) {
            return "You scored %s and need %s."
                    .formatted(count(standing.count(), "point"), count(score.points(), "point"));
        }
        if (part instanceof Requirement.ReachLevel level) {
            return "You got to level %d and need level %d.".formatted(standing.count(), level.level());
        }
        if (part instanceof Requirement.Within within) {
            return "It was not done by tick " + within.ticks() + ". Look for a quicker way.";
        }
        if (part instanceof Requirement.Clear) {
            return "Pac-Man has " + count(run.end().foodLeft(), "dot") + " left to eat. " + ending(run);
        }
        if (part instanceof Requirement.NoBumps) {
            return "Pac-Man bumped into a wall on " + describe(run.at(broken).pac()) + onLine(run, broken);
        }
        if (part instanceof Requirement.Survive survive) {
            return "Pac-Man must still be free at %s s. %s at %s s."
                    .formatted(
                            describe(survive.seconds()),
                            standing.brokenAt().isPresent() ? "He was caught" : "The run ended",
                            describe(run.at(broken).time()));
        }
        return "Pac-Man must stay free. He was caught at "
                + describe(run.at(broken).time()) + " s.";
    }

    private static String ending(Run run) {
        String verb = run.outcome().equals("caught") ? "He was caught on " : "He stopped on ";
        return verb + describe(run.at(run.lastTick()).pac()) + ".";
    }

    private static String onLine(Run run, int tick) {
        int line = run.replay().recording().line(tick);
        return line == Recording.NO_LINE ? "." : ", in line " + line + ".";
    }

    private static String tiles(List<Tile> tiles, String marking) {
        return tiles.size() > MOST_TILES_NAMED
                ? "the " + count(tiles.size(), marking + " tile")
                : tiles.stream().map(Values::describe).collect(joining(" and "));
    }
}
