package fourghosts.engine.world;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a world's {@code pac} and {@code ghosts}. A built-in maze supplies a missing place. */
final class StartReader {
    private static final List<String> PAC_KEYS = List.of("x", "y", "facing");
    private static final List<String> GHOST_KEYS = List.of("name", "x", "y", "heading", "release");

    /** Past four so that a ghost listed twice is named as such. */
    private static final int MOST_ENTRIES = 8;

    private StartReader() {}

    static PacStart pac(Value given, @Nullable BuiltInMaze builtIn) {
        if (given.isAbsent() && builtIn == null) {
            throw new WorldException(
                    "A maze made of rows needs a start for Pac-Man. Add one, such as pac: {x: 1, y: 1}.");
        }
        if (given.isAbsent() && builtIn != null) {
            return builtIn.pac();
        }
        Value pac = new Value("Pac-Man", given.withKeys(PAC_KEYS).raw());
        Tile tile =
                builtIn == null || hasPlace(pac) ? place(pac) : builtIn.pac().tile();
        return new PacStart(tile, direction(pac.get("facing"), Direction.LEFT));
    }

    static List<GhostStart> ghosts(Value given, @Nullable BuiltInMaze builtIn, Rules rules) {
        List<GhostStart> usual = builtIn == null ? List.of() : builtIn.ghostsUnder(rules);
        if (given.isAbsent()) {
            return usual;
        }
        List<Value> entries = given.items("A ghost", MOST_ENTRIES);
        return entries.stream()
                .map(entry -> ghost(entry.withKeys(GHOST_KEYS), usual))
                .toList();
    }

    private static GhostStart ghost(Value entry, List<GhostStart> usual) {
        GhostName name = entry.get("name").word(GhostName.class);
        Value ghost = new Value(name.title(), entry.raw());
        GhostStart base = usual.stream()
                .filter(start -> start.name() == name && !hasPlace(ghost))
                .findFirst()
                .orElseGet(() -> GhostStart.at(name, place(ghost)));
        return new GhostStart(
                name,
                base.tile(),
                direction(ghost.get("heading"), base.heading()),
                ghost.get("release").orElse(base.release()).seconds(WorldReader.MAX_SECONDS));
    }

    private static boolean hasPlace(Value start) {
        return !start.get("x").isAbsent() || !start.get("y").isAbsent();
    }

    private static Tile place(Value start) {
        return new Tile(coordinate(start.get("x")), coordinate(start.get("y")));
    }

    /** Any whole number passes here, so that the refusal of one off the board can give its size. */
    private static int coordinate(Value value) {
        double number = value.number();
        if (number != (int) number) {
            throw value.mustBe("a whole number on the board");
        }
        return (int) number;
    }

    private static Direction direction(Value value, Direction usual) {
        return value.isAbsent() ? usual : value.word(Direction.class);
    }
}
