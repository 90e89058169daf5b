package fourghosts.lessons;

import static java.util.stream.Collectors.toSet;

import fourghosts.engine.GhostName;
import fourghosts.engine.Words;
import fourghosts.engine.world.World;
import fourghosts.lessons.goal.Checklist;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import fourghosts.lessons.world.Cast;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what a lesson lets a script do. Whatever could give an answer away is off unless named. */
final class PermissionsReader {
    private static final List<String> MOVES = List.of("left", "right", "up", "down", "go", "wait", "stay");
    private static final Set<String> GHOSTS_WISHES = Set.of("aim", "target", "next");
    private static final int MILLION = 1_000_000;
    private static final int MAX_MILLIONS = 200;

    private enum Field {
        AIM,
        TARGET,
        NEXT,
        STATE,
        FACING
    }

    private PermissionsReader() {}

    static Permissions read(Node settings, LessonFiles files, World world, Checklist checklist) {
        Set<GhostName> steerable = settings.get("steer").items().stream()
                .map(node -> Cast.ghost(node, world))
                .collect(toSet());
        Node pilot = settings.get("pilot");
        Node budget = settings.get("budget");
        return Permissions.LESSON
                .withCommands(commands(settings, checklist))
                .withHiddenFields(hiddenFields(settings.get("hide"), !steerable.isEmpty()))
                .withSteerable(steerable)
                .withSecretBrains(secretBrains(settings.get("secret"), files, world))
                .withPilot(pilot.exists() ? files.script(pilot).text() : null)
                .withStatements(
                        budget.exists()
                                ? (long) MILLION * budget.whole(1, MAX_MILLIONS)
                                : Permissions.DEFAULT_STATEMENTS);
    }

    private static @Nullable Set<String> commands(Node settings, Checklist checklist) {
        Node written = settings.get("commands");
        Set<String> commands = new HashSet<>(written.texts());
        if (commands.contains("all")) {
            return null;
        }
        if (commands.remove("moves")
                || (!written.exists() && !settings.get("pilot").exists())) {
            commands.addAll(MOVES);
        }
        if (checklist.has("answer") || settings.get("questions").exists()) {
            commands.add("answer");
        }
        return commands;
    }

    private static Set<String> hiddenFields(Node written, boolean steers) {
        if (!written.exists()) {
            return steers ? GHOSTS_WISHES : Set.of();
        }
        return written.items().stream()
                .map(node -> Words.of(node.oneOf(Field.class)))
                .collect(toSet());
    }

    private static Map<GhostName, String> secretBrains(Node written, LessonFiles files, World world) {
        Map<GhostName, String> brains = new EnumMap<>(GhostName.class);
        written.only(Cast.of(world).stream().map(Words::of).toList());
        for (GhostName ghost : Cast.of(world)) {
            Node brain = written.get(Words.of(ghost));
            if (brain.exists()) {
                brains.put(ghost, files.script(brain).text());
            }
        }
        if (!brains.isEmpty() && world.rules().isCabinet()) {
            throw written.refuse("A secret brain needs the Classroom rules.");
        }
        return brains;
    }
}
