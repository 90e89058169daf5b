package fourghosts.engine.world;

import fourghosts.engine.maze.Maze;

/** Small built-in mazes for the playground. Each row is drawn between bars to keep its spaces. */
final class SmallMazes {
    static final Maze GARDEN = drawn("""
          |###################|
          |#o.......#.......o#|
          |#.##.###.#.###.##.#|
          |#.................#|
          |#.##.#.#####.#.##.#|
          |#....#       #....#|
          |####.# ##-## #.####|
          |    .  #HHH#  .    |
          |####.# ##### #.####|
          |#....#       #....#|
          |#.##.### # ###.##.#|
          |#o#...... ......#o#|
          |#.#.#.#######.#.#.#|
          |#...#.........#...#|
          |###################|
          """);

    static final Maze LOOP = drawn("""
          |#############|
          |#o..........#|
          |#.#########.#|
          |#.#########.#|
          |#.#########.#|
          |#..........o#|
          |#############|
          """);

    static final Maze CROSSROADS = drawn("""
          |####### #######|
          |#o...........o#|
          |#.##.##.##.##.#|
          |#.............#|
          |#.##.##.##.##.#|
          | ............. |
          |#.##.##.##.##.#|
          |#.............#|
          |#.##.##.##.##.#|
          |#o..... .....o#|
          |####### #######|
          """);

    static final Maze FIELD = drawn("""
          |###############|
          |#.............#|
          |#.............#|
          |#.............#|
          |#.............#|
          |#...... ......#|
          |#.............#|
          |#.............#|
          |#.............#|
          |#.............#|
          |###############|
          """);

    private SmallMazes() {}

    private static Maze drawn(String picture) {
        return Maze.of(picture.lines().map(line -> line.replace("|", "")).toList());
    }
}
