package fourghosts.server.pattern;

import fourghosts.engine.Direction;
import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.pattern.PerfectGame;
import fourghosts.engine.replay.Board;
import fourghosts.engine.solver.Command;
import fourghosts.server.http.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A pattern on paper. The whole route covers every corridor, so it is drawn a leg at a time. */
public record RouteSheet(LevelEntry level, List<Leg> legs) {
    private static final int LEGS_WANTED = 12;

    /**
     * @param picture the board at the leg's start and the tiles walked, as JSON
     * @param endsLife whether Pac-Man is caught at its end
     */
    public record Leg(String commands, String picture, boolean endsLife) {}

    private record Picture(Board board, List<List<Integer>> tiles, Direction facing, boolean endsLife) {}

    static RouteSheet of(LevelEntry level) {
        List<Command> commands = Command.of(level.pattern().moves());
        int perLeg = (commands.size() + LEGS_WANTED - 1) / LEGS_WANTED;
        Game game = PerfectGame.startOf(level.number());
        var legs = new ArrayList<Leg>();
        List<Move> rest = level.pattern().moves();
        while (!rest.isEmpty()) {
            int before = game.tick();
            legs.add(walk(
                    game,
                    Command.of(rest).stream()
                            .limit(perLeg)
                            .mapToInt(Command::ticks)
                            .sum(),
                    rest));
            rest = rest.subList(game.tick() - before, rest.size());
        }
        return new RouteSheet(level, legs);
    }

    /** Plays up to so many of the moves, stopping at a death. */
    private static Leg walk(Game game, int most, List<Move> moves) {
        Board board = Board.of(game);
        Direction facing = Objects.requireNonNullElse(moves.get(0).direction(), game.facing());
        Tile at = game.pac();
        var tiles = new ArrayList<>(List.of(at.toList()));
        int played = 0;
        do {
            Move move = moves.get(played++);
            // After a death the game has Pac-Man back at the start, so the route is walked on the maze.
            Direction way = move.direction();
            at = way != null && game.canGo(way) ? game.maze().neighbour(at, way) : at;
            tiles.add(at.toList());
            game.step(move);
        } while (played < most && !game.lostLife());
        String commands =
                Command.of(moves.subList(0, played)).stream().map(Command::code).collect(Collectors.joining(" "));
        return new Leg(commands, Json.write(new Picture(board, tiles, facing, game.lostLife())), game.lostLife());
    }
}
