package fourghosts.server.language.tree;

import fourghosts.lessons.script.CodeShape.Feature;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of the learner's functions mention and call which, by name. */
final class CallGraph {
    /** The top level, or a named function together with the nameless ones inside it. */
    private static final class Part {
        final Set<String> mentions = new HashSet<>();
        final Set<String> calls = new HashSet<>();
        final Set<Feature> features = EnumSet.noneOf(Feature.class);
    }

    private final Map<String, Part> named = new HashMap<>();
    private final Deque<Part> outer = new ArrayDeque<>();
    private final Part top = new Part();
    private Part current = top;
    private @Nullable String nextName;

    void nameNext(String name) {
        nextName = name;
    }

    void enter(boolean hasParameters) {
        outer.push(current);
        if (nextName != null) {
            current = named.computeIfAbsent(nextName, name -> new Part());
            nextName = null;
        }
        current.features.add(Feature.FUNCTION);
        if (hasParameters) {
            current.features.add(Feature.PARAMETER);
        }
    }

    void leave() {
        current = outer.pop();
    }

    void mention(String name) {
        current.mentions.add(name);
    }

    void call(String name) {
        current.calls.add(name);
    }

    /** The features of the functions that the top level can reach. */
    Set<Feature> features() {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        Set<Part> reached = new HashSet<>(Set.of(top));
        Deque<Part> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            Part part = waiting.pop();
            features.addAll(part.features);
            parts(part.mentions).stream().filter(reached::add).forEach(waiting::push);
        }
        if (reached.size() > 1 && hasCycle(reached)) {
            features.add(Feature.RECURSION);
        }
        return features;
    }

    /** Peels off the parts that nothing calls; whatever is left calls in a circle. */
    private boolean hasCycle(Set<Part> reached) {
        Map<Part, Integer> callers = new HashMap<>();
        reached.forEach(part -> parts(part.calls).forEach(callee -> callers.merge(callee, 1, Integer::sum)));
        Deque<Part> uncalled = new ArrayDeque<>(reached);
        uncalled.removeIf(callers::containsKey);
        while (!uncalled.isEmpty()) {
            for (Part callee : parts(uncalled.pop().calls)) {
                if (callers.computeIfPresent(callee, (part, count) -> count > 1 ? count - 1 : null) == null) {
                    uncalled.push(callee);
                }
            }
        }
        return !callers.isEmpty();
    }

    private List<Part> parts(Set<String> names) {
        return named.isEmpty()
                ? List.of()
                : names.stream().map(named::get).filter(Objects::nonNull).toList();
    }
}
