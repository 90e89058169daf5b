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
  private static final PacStart CABINET_PAC = new PacStart(new Tile(13, 23), Direction.LEFT);

  public static final List<BuiltInMaze> ALL =
      List.of(
          builtIn("classic", "Classic", Rules.CLASSROOM, List.of(CabinetMazes.CLASSIC), CABINET_PAC, housed(13, 11, 3, 2)),
          builtIn("sequel", "The Sequel's four mazes", Rules.SEQUEL, CabinetMazes.SEQUEL, CABINET_PAC, housed(13, 11, 3, 2)),
          small("garden", "Garden", SmallMazes.GARDEN, new Tile(9, 11), housed(9, 5, 2, 1)),
          small("loop", "One loop", SmallMazes.LOOP, new Tile(1, 5), List.of(loose(GhostName.BLINKY, 11, 1))),
          small("crossroads", "Crossroads", SmallMazes.CROSSROADS, new Tile(7, 9), List.of(loose(GhostName.BLINKY, 13, 1), loose(GhostName.PINKY, 3, 1))),
          small("field", "Open field", SmallMazes.FIELD, new Tile(7, 5), List.of()));

  private BuiltInMazes() {}

  public static Optional<BuiltInMaze> named(String name) {
    return ALL.stream().filter(maze -> maze.name().equals(name)).findFirst();
  }

  /** Blinky on the exit, and the other three side by side in the house below him. */
  static List<GhostStart> housed(int x, int exitY, int depth, int spacing) {
    int y = exitY + depth;
    return List.of(
        loose(GhostName.BLINKY, x, exitY),
        new GhostStart(GhostName.PINKY, new Tile(x, y), Direction.DOWN, 0),
        new GhostStart(GhostName.INKY, new Tile(x - spacing, y), Direction.UP, 2),
        new GhostStart(GhostName.CLYDE, new Tile(x + spacing, y), Direction.UP, 4));
  }

  private static GhostStart loose(GhostName name, int x, int y) {
    return new GhostStart(name, new Tile(x, y), Direction.LEFT, 0);
  }

  private static BuiltInMaze small(
      String name, String title, Maze maze, Tile pac, List<GhostStart> ghosts) {
    return builtIn(name, title, Rules.CLASSROOM, List.of(maze), new PacStart(pac, Direction.LEFT), ghosts);
  }

  private static BuiltInMaze builtIn(
      String name, String title, Rules rules, List<Maze> mazes, PacStart pac, List<GhostStart> ghosts) {
    return new BuiltInMaze(name, title, rules, new Mazes(name, mazes), pac, ghosts);
  }
}
