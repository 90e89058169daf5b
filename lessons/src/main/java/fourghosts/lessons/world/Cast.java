package fourghosts.lessons.world;

import fourghosts.engine.GhostName;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.source.Node;
import java.util.List;

/** The ghosts that appear in a world. */
public final class Cast {
    private Cast() {}

    public static List<GhostName> of(World world) {
        return world.ghosts().stream().map(GhostStart::name).toList();
    }

    /** The ghost that a value names, which must be in the world. */
    public static GhostName ghost(Node node, World world) {
        GhostName name = node.oneOf(GhostName.class);
        if (!world.hasGhost(name)) {
            throw node.refuse(name.title() + " is not in this lesson's world.");
        }
        return name;
    }
}
