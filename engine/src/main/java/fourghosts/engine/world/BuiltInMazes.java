package fourghosts.engine.world;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Rules;
import java.util.List;
import java.util.Optional;

/** The mazes that a world can name. Their tables are built once and shared by every game. */
public final class BuiltInMazes {
    public static final List<BuiltInMaze> ALL = List.of(
            fullSize("classic", "Classic", Rules.CLASSROOM, List.of(CabinetMazes.CLASSIC)),
            fullSize("sequel", "The Sequel's four mazes", Rules.SEQUEL, CabinetMazes.SEQUEL),
            small(
                    "garden",
                    "Garden",
                    SmallMazes.GARDEN,
                    new Tile(9, 11),
                    GhostStart.housed(new Tile(9, 5), new Tile(9, 7), new Tile(8, 7), new Tile(10, 7))),
            small(
                    "loop",
                    "One loop",
                    SmallMazes.LOOP,
                    new Tile(1, 5),
                    List.of(GhostStart.at(GhostName.BLINKY, new Tile(11, 1)))),
            small(
                    "crossroads",
                    "Crossroads",
                    SmallMazes.CROSSROADS,
                    new Tile(7, 9),
                    List.of(
                            GhostStart.at(GhostName.BLINKY, new Tile(13, 1)),
                            GhostStart.at(GhostName.PINKY, new Tile(3, 1)))),
            small("field", "Open field", SmallMazes.FIELD, new Tile(7, 5), List.of()));

    private BuiltInMazes() {}

    public static Optional<BuiltInMaze> named(String name) {
        return ALL.stream().filter(maze -> maze.name().equals(name)).findFirst();
    }

    private static BuiltInMaze fullSize(String name, String title, Rules rules, List<Maze> mazes) {
        return new BuiltInMaze(
                name,
                title,
                rules,
                new Mazes(name, mazes),
                new PacStart(new Tile(13, 23), Direction.LEFT),
                GhostStart.housed(new Tile(13, 11), new Tile(13, 14), new Tile(11, 14), new Tile(15, 14)));
    }

    private static BuiltInMaze small(String name, String title, Maze maze, Tile pac, List<GhostStart> ghosts) {
        Mazes mazes = new Mazes(name, List.of(maze));
        return new BuiltInMaze(name, title, Rules.CLASSROOM, mazes, new PacStart(pac, Direction.LEFT), ghosts);
    }
}
