package fourghosts.engine.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Levels in a row. */
public record LevelRun(int first, int last) {

    /** The runs in a rising list of levels. */
    public static List<LevelRun> of(List<Integer> levels) {
        var runs = new ArrayList<LevelRun>();
        int start = 0;
        for (int end = 1; end <= levels.size(); end++) {
            if (end == levels.size() || levels.get(end) != levels.get(end - 1) + 1) {
                runs.add(new LevelRun(levels.get(start), levels.get(end - 1)));
                start = end;
            }
        }
        return runs;
    }

    /** "Level 3", or "Levels 17, 21 to 255". */
    public static String title(List<Integer> levels) {
        return of(levels).stream()
                .map(LevelRun::toString)
                .collect(Collectors.joining(", ", levels.size() == 1 ? "Level " : "Levels ", ""));
    }

    public int size() {
        return last - first + 1;
    }

    @Override
    public String toString() {
        return first == last ? String.valueOf(first) : first + (size() == 2 ? ", " : " to ") + last;
    }
}
