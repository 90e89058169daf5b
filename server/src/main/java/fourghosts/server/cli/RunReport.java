package fourghosts.server.cli;

import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Problem;
import fourghosts.server.run.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a run ended, in lines for a person to read. */
final class RunReport {
    private RunReport() {}

    static List<String> lines(Path script, Messages.End end) {
        List<String> lines = new ArrayList<>(end.output());
        end.warnings().forEach(warning -> lines.add(place(script, warning) + ": warning: " + warning.message()));
        if (end.error() != null) {
            lines.add(place(script, end.error()) + ": " + end.error().message());
        }
        if (end.capture() != null) {
            lines.add(script + ": " + end.capture().message());
        }
        lines.add("%s: %s after %s %s, score %s"
                .formatted(script, end.outcome(), end.ticks(), end.ticks() == 1 ? "tick" : "ticks", end.score()));
        Verdict verdict = end.verdict();
        if (verdict != null) {
            String mark = verdict.passed()
                    ? "passed, " + verdict.stars() + " of " + Verdict.MAX_STARS + " stars"
                    : "not passed";
            lines.add(script + ": " + mark + ". " + verdict.summary()
                    + (verdict.feedback() == null ? "" : " " + verdict.feedback()));
        }
        return lines;
    }

    private static String place(Path script, Problem problem) {
        return Stream.<@Nullable Object>of(script, problem.line(), problem.column())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(":"));
    }
}
