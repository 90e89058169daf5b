package fourghosts.lessons.script;

import fourghosts.engine.GhostName;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a script may do and how much of it. Start from {@link #PLAYGROUND} or {@link #LESSON}.
 *
 * @param commands the commands it may call, or null for all; see {@link #allows}
 * @param hiddenFields fields, such as {@code aim}, that no sensor shows of Pac-Man or a ghost
 * @param steerable the ghosts that its {@code ghost_brain} may steer
 * @param secretBrains per ghost, a script of the lesson's own that calls {@code ghost_brain} for it
 * @param pilot a script of the lesson's own, with nothing hidden from it, that moves Pac-Man once
 *     the learner's has ended, while their brains steer; its ticks have no line
 * @param statements the budget that all the worlds of a job share
 * @param maxTicks the most ticks in one world
 * @param mayChooseWorld whether {@code pac_game(world)} may replace the job's world
 */
public record Permissions(
        @Nullable Set<String> commands,
        Set<String> hiddenFields,
        Set<GhostName> steerable,
        Map<GhostName, String> secretBrains,
        @Nullable String pilot,
        long statements,
        int maxTicks,
        boolean mayChooseWorld) {
    public static final long DEFAULT_STATEMENTS = 20_000_000;
    public static final int DEFAULT_MAX_TICKS = 20_000;

    /** Every command and sensor field, in a fixed world, steering no ghost. */
    public static final Permissions LESSON =
            new Permissions(null, Set.of(), Set.of(), Map.of(), null, DEFAULT_STATEMENTS, DEFAULT_MAX_TICKS, false);

    /** Everything, including the choice of world. */
    public static final Permissions PLAYGROUND =
            LESSON.withSteerable(Set.of(GhostName.values())).withMayChooseWorld(true);

    private static final Set<String> ALWAYS_ALLOWED = Set.of("pac_game", "print", "console.log");

    public Permissions {
        commands = commands == null ? null : Set.copyOf(commands);
        hiddenFields = Set.copyOf(hiddenFields);
        steerable = Set.copyOf(steerable);
        secretBrains = Map.copyOf(secretBrains);
    }

    /** Starting and printing are always allowed; {@code ghost_brain} goes with a ghost to steer. */
    public boolean allows(String command) {
        if (command.equals("ghost_brain")) {
            return !steerable.isEmpty();
        }
        return commands == null || commands.contains(command) || ALWAYS_ALLOWED.contains(command);
    }

    public Permissions withCommands(@Nullable Set<String> allowed) {
        return new Permissions(
                allowed, hiddenFields, steerable, secretBrains, pilot, statements, maxTicks, mayChooseWorld);
    }

    public Permissions withHiddenFields(Set<String> hidden) {
        return new Permissions(commands, hidden, steerable, secretBrains, pilot, statements, maxTicks, mayChooseWorld);
    }

    public Permissions withSteerable(Set<GhostName> ghosts) {
        return new Permissions(
                commands, hiddenFields, ghosts, secretBrains, pilot, statements, maxTicks, mayChooseWorld);
    }

    public Permissions withSecretBrains(Map<GhostName, String> brains) {
        return new Permissions(commands, hiddenFields, steerable, brains, pilot, statements, maxTicks, mayChooseWorld);
    }

    public Permissions withPilot(@Nullable String source) {
        return new Permissions(
                commands, hiddenFields, steerable, secretBrains, source, statements, maxTicks, mayChooseWorld);
    }

    /** The sandbox raises its CPU backstop in proportion to a budget above the default. */
    public Permissions withStatements(long budget) {
        return new Permissions(
                commands, hiddenFields, steerable, secretBrains, pilot, budget, maxTicks, mayChooseWorld);
    }

    /** Sets the tick limit; one above the default raises the other run limits in proportion. */
    public Permissions withMaxTicks(int ticks) {
        long budget = Math.max(statements, DEFAULT_STATEMENTS / DEFAULT_MAX_TICKS * ticks);
        return new Permissions(commands, hiddenFields, steerable, secretBrains, pilot, budget, ticks, mayChooseWorld);
    }

    public Permissions withMayChooseWorld(boolean may) {
        return new Permissions(commands, hiddenFields, steerable, secretBrains, pilot, statements, maxTicks, may);
    }
}
