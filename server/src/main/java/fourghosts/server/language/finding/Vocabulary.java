package fourghosts.server.language.finding;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The built-in commands, and the words that they take in quotes. */
public final class Vocabulary {
    public static final Set<String> DIRECTIONS = Set.of("left", "right", "up", "down");

    public static final Set<String> GHOSTS = Set.of("blinky", "pinky", "inky", "clyde");

    /** Words that mean something to a command once they are in quotes. */
    public static final List<String> QUOTED = List.of("""
          blinky pinky inky clyde scatter chase frightened wall dot energizer empty red pink cyan \
          orange yellow green blue white purple classic classroom arcade sequel""".split(" "));

    private final Map<String, String> examples = new LinkedHashMap<>();

    public Vocabulary(List<Command> commands) {
        commands.forEach(command -> examples.put(command.name(), command.example()));
    }

    public boolean isCommand(String name) {
        return examples.containsKey(name);
    }

    public Set<String> commands() {
        return examples.keySet();
    }

    /** A call of a command or of the learner's own function, to show in a message. */
    public String example(String name) {
        return examples.getOrDefault(name, name + "()");
    }
}
