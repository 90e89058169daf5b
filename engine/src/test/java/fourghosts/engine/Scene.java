package fourghosts.engine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.game.Game;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A world drawn as a picture. Besides the maze's own characters, {@code @} is Pac-Man and {@code B P
 * I C} are the ghosts on bare floor; {@code b p i c} stand in the house.
 */
public final class Scene {
    private static final String GHOSTS = "BPIC";

    private final Map<String, Object> world = new HashMap<>();
    private final Map<GhostName, Map<String, Object>> ghosts = new EnumMap<>(GhostName.class);
    private final Map<String, Object> pac = new HashMap<>();

    private Scene(List<String> rows, Tile origin) {
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char symbol = rows.get(y).charAt(x);
                int ghost = GHOSTS.indexOf(Character.toUpperCase(symbol));
                Map<String, Object> place = Map.of("x", origin.x() + x, "y", origin.y() + y);
                if (symbol == '@') {
                    pac.putAll(place);
                } else if (ghost >= 0) {
                    GhostName name = GhostName.ALL.get(ghost);
                    ghosts.put(name, new HashMap<>(place));
                    set(name, "name", name.toString());
                }
            }
        }
    }

    public static Scene of(String picture) {
        List<String> rows = picture.lines().toList();
        return new Scene(rows, new Tile(0, 0))
                .with("maze", rows.stream().map(Scene::bare).toList());
    }

    /** The Arcade rules on the classic maze, of which the picture shows the part from this tile. */
    public static Scene classic(int left, int top, String picture) {
        List<String> rows = picture.lines().toList();
        for (int y = 0; y < rows.size(); y++) {
            String real = World.classic().maze().rows().get(top + y).substring(left);
            assertThat(real.replace('.', ' ')).startsWith(bare(rows.get(y)).replace('.', ' '));
        }
        return new Scene(rows, new Tile(left, top)).arcade();
    }

    private static String bare(String row) {
        return row.replaceAll("[@BPIC]", " ").replaceAll("[bpic]", "H");
    }

    public Scene with(String key, Object value) {
        world.put(key, value);
        return this;
    }

    public Scene arcade() {
        return with("rules", "arcade");
    }

    public Scene chasing() {
        return with("schedule", List.of(0));
    }

    public Scene facing(Direction direction) {
        pac.put("facing", direction.toString());
        return this;
    }

    public Scene heading(GhostName ghost, Direction direction) {
        return set(ghost, "heading", direction.toString());
    }

    public Scene release(GhostName ghost, double seconds) {
        return set(ghost, "release", seconds);
    }

    private Scene set(GhostName ghost, String key, Object value) {
        requireNonNull(ghosts.get(ghost)).put(key, value);
        return this;
    }

    public World world() {
        Map<String, Object> whole = new HashMap<>(world);
        whole.put("pac", pac);
        whole.put("ghosts", List.copyOf(ghosts.values()));
        return WorldReader.read(whole);
    }

    public Game start() {
        return new Game(world());
    }

    /** The game after these moves; see {@link Play#moves}. */
    public Game after(String moves) {
        return Play.on(start(), moves);
    }
}
