package fourghosts.lessons.fact;

import static java.util.Map.entry;
import static java.util.stream.Collectors.toSet;

import fourghosts.engine.Tile;
import fourghosts.engine.game.EventType;
import fourghosts.engine.replay.Capture;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The facts of a whole run, by name. */
final class RunFacts {
    static final String CODE = "code";
    private static final String PART_OF_ANSWER = "answer.";

    private interface Fact {
        @Nullable
        Object of(Run run);
    }

    private static final Map<String, Fact> FACTS = Map.ofEntries(
            entry("outcome", Run::outcome),
            entry("error", run -> run.failure() == null ? null : run.failure().kind()),
            entry("ticks", Run::lastTick),
            entry("seconds", run -> run.end().time()),
            entry("caughtBy", run -> run.replay().capture().map(Capture::ghost).orElse(null)),
            entry("bumps", run -> count(run, EventType.BUMP)),
            entry("eaten.dots", run -> count(run, EventType.DOT)),
            entry("eaten.energizers", run -> count(run, EventType.ENERGIZER)),
            entry("eaten.ghosts", run -> count(run, EventType.GHOST_EATEN)),
            entry("eaten.fruit", run -> count(run, EventType.FRUIT_EATEN)),
            entry("visits", RunFacts::visits),
            entry("marks", RunFacts::marks),
            entry("output", run -> new LinkedHashSet<>(run.replay().output())),
            entry("answer", Run::answer),
            entry("commands", run -> run.shape().commands()),
            entry("statements", run -> run.shape().statements()),
            entry("uses", RunFacts::uses),
            entry(CODE, run -> withoutSpaces(run.code())));

    private RunFacts() {}

    static boolean has(String name) {
        return FACTS.containsKey(name) || name.startsWith(PART_OF_ANSWER);
    }

    static @Nullable Object get(String name, Run run) {
        return name.startsWith(PART_OF_ANSWER)
                ? Values.part(run.answer(), name.substring(PART_OF_ANSWER.length()))
                : Objects.requireNonNull(FACTS.get(name)).of(run);
    }

    static String withoutSpaces(String code) {
        return code.replaceAll("\\s", "");
    }

    private static long count(Run run, EventType type) {
        return IntStream.rangeClosed(1, run.lastTick())
                .mapToLong(tick -> run.at(tick).events().stream()
                        .filter(each -> each.type() == type)
                        .count())
                .sum();
    }

    private static Set<Tile> visits(Run run) {
        return new LinkedHashSet<>(IntStream.rangeClosed(0, run.lastTick())
                .mapToObj(tick -> run.at(tick).pac())
                .toList());
    }

    private static Set<Tile> marks(Run run) {
        return run.replay().recording().marks().stream()
                .map(mark -> new Tile(mark.x(), mark.y()))
                .collect(toSet());
    }

    private static Set<Object> uses(Run run) {
        Set<Object> used = new HashSet<>(run.shape().names());
        used.addAll(run.shape().features());
        return used;
    }
}
