package fourghosts.server.language;

import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Lines;
import java.util.Locale;

/** Puts findings into the catalogue's words, and their offsets into lines and columns. */
record Wording(Code code) {
    private static final int LONGEST_VALUE = 70;

    Problem problem(Finding finding) {
        String prefix = finding.key().substring(0, finding.key().indexOf('.'));
        Problem.Kind kind = Problem.Kind.valueOf(prefix.toUpperCase(Locale.ROOT));
        Object[] values = finding.values().stream().map(Wording::quotable).toArray();
        String message = Messages.LANGUAGE.text(finding.key(), values);
        Problem problem = problem(kind, finding.start(), finding.end(), message);
        return finding.repairs().isEmpty()
                ? problem
                : problem.withFix(fix(finding.repairs().get(0)));
    }

    /** An empty range stands for a place that is not known. */
    Problem problem(Problem.Kind kind, int start, int end, String message) {
        if (end <= start) {
            return Problem.of(kind, message);
        }
        Lines lines = code.lines();
        return new Problem(
                kind, lines.line(start), lines.column(start), lines.line(end), lines.column(end), message, null);
    }

    Fix fix(Repair repair) {
        String label = Messages.LANGUAGE.text(repair.key(), quotable(repair.shown()));
        return new Fix(label, repair.changes().stream().map(this::edit).toList());
    }

    private Fix.Edit edit(Change change) {
        Lines lines = code.lines();
        return new Fix.Edit(
                lines.line(change.start()),
                lines.column(change.start()),
                lines.line(change.end()),
                lines.column(change.end()),
                change.text());
    }

    /** A piece of the learner's code, on one line and short enough to read in a sentence. */
    private static String quotable(Object value) {
        String text = value.toString().strip().replaceAll("\\s+", " ");
        return text.codePointCount(0, text.length()) <= LONGEST_VALUE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE - 1)) + "…";
    }
}
