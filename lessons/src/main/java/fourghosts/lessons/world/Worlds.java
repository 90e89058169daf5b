package fourghosts.lessons.world;

import fourghosts.engine.world.World;
import fourghosts.lessons.source.Node;
import fourghosts.lessons.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lesson's shown world, and the others that are made from it when they are first needed. */
public final class Worlds {
    public static final int MAX_HIDDEN = 24;

    private static final int MAX_DRAW = 1_000_000;

    private final WorldRecipe.Made shown;
    private final Node named;
    private final List<Node> hiddenEntries;
    private volatile @Nullable List<World> hidden;

    public Worlds(Node world, Node named, Node hidden) {
        this.named = named;
        shown = WorldRecipe.make(world.without("draw"), null, random(world, 0));
        hiddenEntries = hidden.items();
        if (hiddenEntries.stream().mapToInt(Worlds::count).sum() > MAX_HIDDEN) {
            throw hidden.refuse("A lesson can have at most " + MAX_HIDDEN + " hidden worlds.");
        }
    }

    public World shown() {
        return shown.world();
    }

    public List<World> hidden() {
        List<World> worlds = hidden;
        if (worlds == null) {
            worlds = generateHidden();
            hidden = worlds;
        }
        return worlds;
    }

    /** The shown world, then the hidden ones. */
    public List<World> all() {
        return Stream.concat(Stream.of(shown()), hidden().stream()).toList();
    }

    /** The world that a value names or describes; the shown one if there is no value. */
    public World read(Node changes) {
        if (changes.isText()) {
            return named(changes.text(), changes.place());
        }
        return changes.exists() ? change(changes, random(changes, 0)) : shown();
    }

    public World named(String name, Place mention) {
        Map<String, Node> worlds = named.entries();
        Node changes = worlds.get(name);
        if (changes == null) {
            throw mention.refuse("There is no world called \"" + name + "\" under \"worlds\".");
        }
        return change(changes, random(changes, 0));
    }

    /** Finds the faults of the named worlds, even of those that nothing mentions. */
    public void readNamed() {
        named.entries().forEach((name, changes) -> named(name, changes.place()));
    }

    private List<World> generateHidden() {
        List<World> worlds = new ArrayList<>();
        for (int place = 0; place < hiddenEntries.size(); place++) {
            Node entry = hiddenEntries.get(place);
            Random random = random(entry, place + 1);
            for (int copy = 0; copy < count(entry); copy++) {
                worlds.add(change(entry.without("count"), random));
            }
        }
        return List.copyOf(worlds);
    }

    private World change(Node changes, Random random) {
        return WorldRecipe.make(changes.without("draw"), shown, random).world();
    }

    private static int count(Node entry) {
        return entry.get("count").whole(1, MAX_HIDDEN, 1);
    }

    private static Random random(Node entry, int place) {
        return Draws.from((long) place * (MAX_DRAW + 1) + entry.get("draw").whole(0, MAX_DRAW, 0));
    }
}
