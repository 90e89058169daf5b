package fourghosts.engine.world;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Rules;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides a game but the moves: resolved, checked and immutable. {@link
 * WorldReader} makes one.
 *
 * @param ghosts in ghost order
 * @param schedule seconds, scatter first; null where the rules choose by level
 * @param level the first level
 * @param levels how many levels to play, or {@link #NO_END}
 * @param seed 32 bits, read as unsigned
 */
public record World(
        Rules rules,
        Mazes mazes,
        PacStart pac,
        List<GhostStart> ghosts,
        @Nullable List<Double> schedule,
        int level,
        int levels,
        int lives,
        boolean killScreen,
        int seed,
        double minSeconds) {
    public static final int NO_END = 0;

    public World {
        ghosts = ghosts.stream().sorted(Comparator.comparing(GhostStart::name)).toList();
        schedule = schedule == null ? null : List.copyOf(schedule);
        for (Maze maze : mazes.all()) {
            Placement.check(maze, pac, ghosts);
        }
    }

    /** The world with every default: the classic maze under the Classroom rules. */
    public static World classic() {
        return WorldReader.read(Map.of());
    }

    /** A Classroom world on this maze, with Pac-Man facing left and every other default. */
    public static World on(Maze maze, Tile pac, List<GhostStart> ghosts) {
        return classic().withLayout(Mazes.drawn(maze), new PacStart(pac, Direction.LEFT), ghosts);
    }

    /** This world with other mazes and starts. */
    public World withLayout(Mazes mazes, PacStart pac, List<GhostStart> ghosts) {
        return new World(rules, mazes, pac, ghosts, schedule, level, levels, lives, killScreen, seed, minSeconds);
    }

    /** The maze of the first level, before any kill screen. */
    public Maze maze() {
        return mazes.at(level);
    }

    public boolean hasGhost(GhostName name) {
        return ghosts.stream().anyMatch(ghost -> ghost.name() == name);
    }

    /** This world with one key of {@link #toMap} replaced, read and checked afresh. */
    public World with(String key, Object value) {
        Map<String, Object> map = toMap();
        map.put(key, value);
        return WorldReader.read(map);
    }

    /** A new map of strings, numbers, booleans, lists and maps, which reads back equal. */
    public Map<String, Object> toMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("rules", rules.toString());
        map.put("maze", mazes.name() == null ? maze().rows() : mazes.name());
        Map<String, Object> start = new LinkedHashMap<>();
        putPlace(start, pac.tile(), "facing", pac.facing());
        map.put("pac", start);
        map.put("ghosts", ghosts.stream().map(World::toMap).toList());
        if (schedule != null) {
            map.put("schedule", schedule);
        }
        if (rules.isCabinet()) {
            map.put("level", level);
            if (levels != NO_END) {
                map.put("levels", levels);
            }
            map.put("lives", lives);
            map.put("killScreen", killScreen);
        }
        map.put("seed", Integer.toUnsignedLong(seed));
        map.put("minSeconds", minSeconds);
        return map;
    }

    private static Map<String, Object> toMap(GhostStart ghost) {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("name", ghost.name().toString());
        putPlace(map, ghost.tile(), "heading", ghost.heading());
        map.put("release", ghost.release());
        return map;
    }

    private static void putPlace(Map<String, Object> map, Tile tile, String key, Direction way) {
        map.put("x", tile.x());
        map.put("y", tile.y());
        map.put(key, way.toString());
    }
}
