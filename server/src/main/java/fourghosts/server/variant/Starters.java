package fourghosts.server.variant;

import fourghosts.lessons.Lesson;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Carries a starter's blanks over to another list of moves. */
final class Starters {
    private static final String BLANK = "????";
    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*|(?s)/\\*.*?(?:\\*/|\\z)");
    private static final Pattern WORD = Pattern.compile("\\?{4}|[\\w.]+");
    private static final Pattern MOVE_WORD = Pattern.compile("pac_game|left|right|up|down|stay|wait|go|[\\d.]+");

    private Starters() {}

    static boolean isMoveList(String code) {
        return words(code).stream().allMatch(MOVE_WORD.asMatchPredicate());
    }

    /** Whether the starter has no code, or is the solution with blanks. */
    static boolean canFollow(Lesson lesson) {
        List<String> starter = words(lesson.starter().text());
        List<String> solution = words(lesson.solution().text());
        return starter.isEmpty()
                || (starter.size() == solution.size()
                        && IntStream.range(0, starter.size())
                                .allMatch(at -> starter.get(at).equals(BLANK)
                                        || starter.get(at).equals(solution.get(at))));
    }

    static String comments(String code) {
        return COMMENT.matcher(code).results().map(MatchResult::group).collect(Collectors.joining("\n"));
    }

    /** As many blank numbers and blank commands as the lesson's own starter has, as far along the route. */
    static String following(Lesson lesson, String solution) {
        List<String> starter = words(lesson.starter().text());
        if (starter.isEmpty()) {
            return lesson.starter().text();
        }
        List<String> own = words(lesson.solution().text());
        List<MatchResult> targets = WORD.matcher(solution).results().toList();
        Set<Integer> blanks = new HashSet<>();
        for (int at = 0; at < starter.size(); at++) {
            if (starter.get(at).equals(BLANK)) {
                boolean number = isNumber(own.get(at));
                int ideal = at * targets.size() / starter.size();
                IntStream.range(0, targets.size())
                        .filter(index -> isNumber(targets.get(index).group()) == number)
                        .filter(index -> !blanks.contains(targets.get(index).start()))
                        .boxed()
                        .min(Comparator.comparingInt(index -> Math.abs(index - ideal)))
                        .ifPresent(index -> blanks.add(targets.get(index).start()));
            }
        }
        String comments = comments(lesson.starter().text());
        return (comments.isEmpty() ? "" : comments + "\n")
                + WORD.matcher(solution).replaceAll(word -> blanks.contains(word.start()) ? BLANK : word.group());
    }

    private static boolean isNumber(String word) {
        return !Character.isLetter(word.charAt(0));
    }

    private static List<String> words(String code) {
        return WORD.matcher(COMMENT.matcher(code).replaceAll(" "))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
