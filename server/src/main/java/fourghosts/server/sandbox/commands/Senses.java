package fourghosts.server.sandbox.commands;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Ways;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Meter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sensors that take arguments, looking at one game. */
record Senses(Game game, Views views, Meter meter) {
    boolean canGo(Arguments arguments) {
        Direction direction = Choice.move(arguments, arguments.next()).direction();
        Tile from = lastPlaceOrPac(arguments);
        meter.charge(Costs.LOOK_UP);
        return direction == null ? game.maze().isWalkable(from) : game.maze().canGo(from, direction);
    }

    Map<String, @Nullable Object> ghost(Arguments arguments) {
        GhostName name = presentGhost(arguments);
        arguments.end();
        return views.ghost(game.ghost(name));
    }

    Cell tile(Arguments arguments) {
        Tile tile = Places.read(arguments);
        arguments.end();
        meter.charge(Costs.LOOK_UP);
        return game.cell(tile);
    }

    /** Infinity, unlike null or -1, never passes for the nearest. */
    double steps(Arguments arguments) {
        Tile one = Places.read(arguments);
        Tile other = lastPlaceOrPac(arguments);
        meter.charge(Costs.SHORTEST_WAY);
        int steps = game.maze().steps(one, other);
        return steps == Ways.UNREACHABLE ? Double.POSITIVE_INFINITY : steps;
    }

    @Nullable
    Direction towards(Arguments arguments) {
        Tile goal = Places.read(arguments);
        Tile from = lastPlaceOrPac(arguments);
        meter.charge(Costs.SHORTEST_WAY);
        return game.maze().towards(from, goal);
    }

    GhostName presentGhost(Arguments arguments) {
        JsValue value = arguments.next();
        GhostName name = Choice.GHOST.read(arguments, value);
        if (!game.world().hasGhost(name)) {
            throw arguments.wrong(Wording.text("ghost.absent", name));
        }
        return name;
    }

    private Tile lastPlaceOrPac(Arguments arguments) {
        Tile place = arguments.hasNext() ? Places.read(arguments) : game.pac();
        arguments.end();
        return place;
    }
}
