package fourghosts.lessons.script;

import fourghosts.engine.world.World;
import java.util.List;

/** A learner's code, to be played afresh in each of one or more worlds. */
public record ScriptJob(String code, List<World> worlds, Permissions permissions) {
    public ScriptJob {
        if (worlds.isEmpty()) {
            throw new IllegalArgumentException("A script needs a world to play in");
        }
        worlds = List.copyOf(worlds);
    }
}
