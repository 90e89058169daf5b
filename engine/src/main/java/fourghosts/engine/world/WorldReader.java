package fourghosts.engine.world;

import fourghosts.engine.Words;
import fourghosts.engine.WorldException;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Rules;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one reader of worlds, whether they come as JSON, as YAML or from {@code pac_game}. */
public final class WorldReader {
    public static final int MAX_LEVEL = 9999;
    public static final int MAX_PHASES = 64;
    public static final int MAX_SECONDS = 86_400;

    /** These keep the wait for {@code minSeconds} within a run's 20,000 ticks. */
    private static final int MAX_CLASSROOM_WAIT = 5000;

    private static final int MAX_CABINET_WAIT = 2000;

    private static final List<String> CABINET_KEYS = List.of("level", "levels", "lives", "killScreen");
    private static final List<String> KEYS = List.of(
            "rules",
            "maze",
            "pac",
            "ghosts",
            "schedule",
            "level",
            "levels",
            "lives",
            "killScreen",
            "seed",
            "minSeconds");
    private static final List<Double> STARTING_LIVES = List.of(1.0, 2.0, 3.0, 5.0);

    private WorldReader() {}

    /**
     * Reads maps, lists, strings, numbers and booleans. Null, anywhere, means the default.
     *
     * @throws WorldException naming the cause, whatever is wrong with the input
     */
    public static World read(@Nullable Object jsonLike) {
        Value world = new Value("The world", jsonLike).orElse(Map.of()).withKeys(KEYS);
        Rules rules = world.get("rules").orElse("classroom").word(Rules.class);
        boolean cabinet = rules.isCabinet();
        if (!cabinet) {
            refuseCabinetKeys(world);
        }
        Value maze = world.get("maze").orElse(rules == Rules.SEQUEL ? "sequel" : "classic");
        BuiltInMaze builtIn = maze.raw() instanceof List ? null : builtIn(maze);
        Value levels = world.get("levels");
        return new World(
                rules,
                builtIn == null ? drawn(maze) : builtIn.mazes(),
                StartReader.pac(world.get("pac"), builtIn),
                StartReader.ghosts(world.get("ghosts"), builtIn, rules),
                schedule(world.get("schedule"), rules),
                world.get("level").orElse(1).whole(1, MAX_LEVEL),
                levels.isAbsent() ? (cabinet ? World.NO_END : 1) : levels.whole(1, MAX_LEVEL),
                lives(world.get("lives").orElse(cabinet ? 3 : 1)),
                world.get("killScreen").orElse(cabinet).flag(),
                world.get("seed").orElse(0).lowest32Bits(),
                world.get("minSeconds").orElse(0).seconds(cabinet ? MAX_CABINET_WAIT : MAX_CLASSROOM_WAIT));
    }

    private static void refuseCabinetKeys(Value world) {
        for (String key : CABINET_KEYS) {
            if (!world.get(key).isAbsent()) {
                throw new WorldException(
                        "The Classroom rules have no %s setting. Add rules: \"arcade\" or \"sequel\" to use it."
                                .formatted(key));
            }
        }
    }

    private static BuiltInMaze builtIn(Value name) {
        return BuiltInMazes.named(name.name()).orElseThrow(() -> {
            List<String> names =
                    BuiltInMazes.ALL.stream().map(BuiltInMaze::name).toList();
            return name.mustBe("a list of rows or a built-in name (" + Words.list(names, "or") + ")");
        });
    }

    private static Mazes drawn(Value maze) {
        List<Value> rows = maze.items("Each row of the maze", Maze.MAX_SIZE);
        return Mazes.drawn(Maze.of(rows.stream().map(Value::text).toList()));
    }

    private static @Nullable List<Double> schedule(Value schedule, Rules rules) {
        if (schedule.isAbsent()) {
            return rules.isCabinet() ? null : Rules.CLASSROOM_SCHEDULE;
        }
        return schedule.items("Each entry of the schedule", MAX_PHASES).stream()
                .map(entry -> entry.seconds(MAX_SECONDS))
                .toList();
    }

    private static int lives(Value lives) {
        if (!STARTING_LIVES.contains(lives.number())) {
            throw lives.mustBe("1, 2, 3 or 5");
        }
        return (int) lives.number();
    }
}
