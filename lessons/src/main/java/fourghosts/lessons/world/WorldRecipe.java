package fourghosts.lessons.world;

import fourghosts.engine.GhostName;
import fourghosts.engine.WorldException;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.Mazes;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.lessons.source.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Makes a world from the keys of the engine's worlds, some of which may ask for a random value. */
final class WorldRecipe {
    private static final String RANDOM = "random";
    private static final int SAFE_GAP = 6;
    private static final List<String> KEYS =
            List.of("rules maze pac ghosts schedule level levels lives killScreen seed minSeconds".split(" "));

    /** A world, and the keys that gave it, which leave the defaults open for a change to alter. */
    record Made(World world, Map<String, @Nullable Object> keys) {}

    private final Node node;
    private final Random random;
    private final Map<String, @Nullable Object> keys = new HashMap<>();
    private List<GhostName> cast;

    private WorldRecipe(Node node, @Nullable Made base, Random random) {
        this.node = node.only(KEYS);
        this.random = random;
        cast = base == null ? GhostName.ALL : Cast.of(base.world());
        if (base != null) {
            keys.putAll(base.keys());
        }
    }

    static Made make(Node node, @Nullable Made base, Random random) {
        try {
            return new WorldRecipe(node, base, random).make(base != null);
        } catch (WorldException refused) {
            throw node.refuse("This world cannot be played. " + refused.getMessage());
        }
    }

    private Made make(boolean changesAnother) {
        node.entries().forEach((key, value) -> keys.put(key, value.plain()));
        Node maze = node.get("maze");
        Node ghosts = node.get("ghosts");
        boolean named = ghosts.isList()
                && !ghosts.items().isEmpty()
                && ghosts.items().get(0).isText();
        boolean scattered = named || ghosts.is(RANDOM);
        if (named) {
            cast = ghosts.items().stream()
                    .map(name -> name.oneOf(GhostName.class))
                    .toList();
        }
        if (node.get("seed").is(RANDOM)) {
            keys.put("seed", random.nextInt());
        }
        if (maze.isMap()) {
            World generated = MazeRecipe.generate(maze, random);
            keys.put("maze", generated.maze().rows());
            if (!node.get("pac").exists()) {
                copy("pac", generated);
            }
            if (!ghosts.exists()) {
                keepOwnStarts(generated, changesAnother);
                scattered = changesAnother && generated.ghosts().isEmpty();
            }
        } else if (maze.isText() && maze.text().contains("\n")) {
            keys.put("maze", rows(maze.textOrEmpty()));
        }
        if (node.get("pac").is(RANDOM)) {
            placePac();
            // Ghosts left where they were could be on top of him.
            scattered |= !ghosts.exists() && changesAnother;
        }
        if (scattered) {
            placeGhosts();
        }
        return new Made(WorldReader.read(keys), keys);
    }

    /** A generated maze with a house starts the ghosts itself. */
    private void keepOwnStarts(World generated, boolean onlyTheCast) {
        List<GhostStart> starts = generated.ghosts().stream()
                .filter(each -> !onlyTheCast || cast.contains(each.name()))
                .toList();
        copy("ghosts", generated.withLayout(generated.mazes(), generated.pac(), starts));
    }

    private void placePac() {
        Maze maze = keys.get("maze") instanceof List<?> rows
                ? drawn(rows)
                : withOnly("rules", "maze", "level").maze();
        World empty = World.classic().withLayout(Mazes.drawn(maze), new Draws(maze, random).pac(), List.of());
        copy("pac", empty);
    }

    private void placeGhosts() {
        World world = withOnly("rules", "maze", "level", "pac");
        List<GhostStart> ghosts =
                new Draws(world.maze(), random).ghosts(cast, world.pac().tile(), SAFE_GAP);
        copy("ghosts", world.withLayout(world.mazes(), world.pac(), ghosts));
    }

    private World withOnly(String... kept) {
        Map<String, @Nullable Object> some = new HashMap<>(keys);
        some.keySet().retainAll(List.of(kept));
        some.put("ghosts", List.of());
        return WorldReader.read(some);
    }

    private void copy(String key, World from) {
        keys.put(key, from.toMap().get(key));
    }

    private static Maze drawn(List<?> rows) {
        return Maze.of(rows.stream().map(String::valueOf).toList());
    }

    /** Editors trim the spaces that end a tunnel's row; such a row starts with one too. */
    private static List<String> rows(String block) {
        int width = block.lines().mapToInt(String::length).max().orElse(0);
        return block.lines()
                .map(row -> row.startsWith(" ") ? row + " ".repeat(width - row.length()) : row)
                .toList();
    }
}
