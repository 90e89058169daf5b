package fourghosts.engine.goal;

import fourghosts.engine.Outcome;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.game.Event;
import fourghosts.engine.game.EventType;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Requirement.Avoid;
import fourghosts.engine.goal.Requirement.Clear;
import fourghosts.engine.goal.Requirement.Eat;
import fourghosts.engine.goal.Requirement.EndOn;
import fourghosts.engine.goal.Requirement.NoBumps;
import fourghosts.engine.goal.Requirement.Reach;
import fourghosts.engine.goal.Requirement.ReachLevel;
import fourghosts.engine.goal.Requirement.Restriction;
import fourghosts.engine.goal.Requirement.Score;
import fourghosts.engine.goal.Requirement.StayFree;
import fourghosts.engine.goal.Requirement.Survive;
import fourghosts.engine.goal.Requirement.Visit;
import java.util.List;

/** The one number that each kind of requirement keeps, and what it makes of that number. */
final class Counting {
    private Counting() {}

    /** Where Pac-Man stands counts from the first frame, but not what the tick before it did. */
    static long atStart(Requirement part, Game game) {
        boolean countsEvents = part instanceof Clear
                || part instanceof StayFree
                || part instanceof Survive
                || part instanceof Eat
                || part instanceof NoBumps;
        return countsEvents ? 0 : after(part, 0, game);
    }

    /** The count after the tick just played. For a {@link Visit} it is a bit for each tile. */
    static long after(Requirement part, long count, Game game) {
        if (part instanceof Clear) {
            return count + one(game.happened(EventType.CLEARED) || game.happened(EventType.LEVEL));
        } else if (part instanceof StayFree || part instanceof Survive) {
            return count + one(game.lostLife());
        } else if (part instanceof Reach reach) {
            return count | one(touches(game, reach.tile()));
        } else if (part instanceof EndOn end) {
            return one(isOn(game, end.tile()));
        } else if (part instanceof Visit visit) {
            return visited(visit, count, game);
        } else if (part instanceof Eat eat) {
            return count + eaten(eat.what(), game);
        } else if (part instanceof NoBumps) {
            return count + one(game.happened(EventType.BUMP));
        } else if (part instanceof Avoid avoid) {
            return count + one(touched(avoid.tiles(), game));
        } else if (part instanceof Score) {
            return game.score();
        }
        return part instanceof ReachLevel ? game.level() : 0;
    }

    static boolean isEnough(Requirement part, long count, Game game) {
        if (part instanceof Clear clear) {
            return count >= clear.boards();
        } else if (part instanceof Reach || part instanceof EndOn) {
            return count > 0;
        } else if (part instanceof Survive survive) {
            return game.clock() >= Time.units(survive.seconds()) || game.outcome() == Outcome.CLEARED;
        } else if (part instanceof Visit visit) {
            return Long.bitCount(count) == visit.tiles().size();
        } else if (part instanceof Eat eat) {
            return count >= eat.count();
        } else if (part instanceof Score score) {
            return count >= score.points();
        } else if (part instanceof ReachLevel level) {
            return count >= level.level();
        }
        return count == 0;
    }

    static boolean isLost(Requirement part, long count) {
        return count > 0 && (part instanceof Survive || part instanceof Restriction);
    }

    private static long visited(Visit visit, long before, Game game) {
        List<Tile> tiles = visit.tiles();
        if (visit.inOrder()) {
            int next = Long.bitCount(before);
            return next < tiles.size() && touches(game, tiles.get(next)) ? before | 1L << next : before;
        }
        long visited = before;
        for (int i = 0; i < tiles.size(); i++) {
            visited |= one(touches(game, tiles.get(i))) << i;
        }
        return visited;
    }

    private static boolean touched(List<Tile> tiles, Game game) {
        for (int i = 0; i < tiles.size(); i++) {
            if (touches(game, tiles.get(i))) {
                return true;
            }
        }
        return false;
    }

    private static long eaten(Edible what, Game game) {
        return switch (what) {
            case DOT -> one(game.happened(EventType.DOT));
            case ENERGIZER -> one(game.happened(EventType.ENERGIZER));
            case FRUIT -> one(game.happened(EventType.FRUIT_EATEN));
            case GHOST ->
                game.happened(EventType.GHOST_EATEN)
                        ? game.events().stream()
                                .filter(e -> e.type() == EventType.GHOST_EATEN)
                                .count()
                        : 0;
        };
    }

    /** After a death or a new level Pac-Man is back at the start, and the event tells where he was. */
    private static boolean touches(Game game, Tile tile) {
        return isOn(game, tile)
                || ((game.happened(EventType.DEATH) || game.happened(EventType.LEVEL))
                        && game.events().stream().anyMatch(event -> isAt(event, tile)));
    }

    private static boolean isAt(Event event, Tile tile) {
        return event.x() != null && event.y() != null && tile.equals(new Tile(event.x(), event.y()));
    }

    private static boolean isOn(Game game, Tile tile) {
        return Tile.xOf(game.pacIndex()) == tile.x() && Tile.yOf(game.pacIndex()) == tile.y();
    }

    private static long one(boolean happened) {
        return happened ? 1 : 0;
    }
}
