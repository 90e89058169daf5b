package fourghosts.engine.pattern;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A pattern for each level. A book that is still being written lacks some. */
public record PatternBook(SortedMap<Integer, Pattern> byLevel) {
    public static final PatternBook EMPTY = new PatternBook(new TreeMap<>());

    public PatternBook {
        byLevel = Collections.unmodifiableSortedMap(new TreeMap<>(byLevel));
    }

    public PatternBook with(int level, Pattern pattern) {
        var patterns = new TreeMap<>(byLevel);
        patterns.put(level, pattern);
        return new PatternBook(patterns);
    }

    /** The different patterns, in order of first use. */
    public List<Pattern> patterns() {
        return byLevel.values().stream().distinct().toList();
    }

    /** The levels that a pattern is used on, in order. */
    public List<Integer> levelsOf(Pattern pattern) {
        return byLevel.entrySet().stream()
                .filter(entry -> entry.getValue().equals(pattern))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** What the levels score when each is played on its own. */
    public int points() {
        return byLevel.entrySet().stream()
                .mapToInt(entry -> entry.getValue().pointsOn(entry.getKey()))
                .sum();
    }
}
