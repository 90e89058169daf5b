package fourghosts.server.gradebook;

import fourghosts.server.classes.CanvasIdentity;
import fourghosts.server.classes.Learner;
import fourghosts.server.work.Mark;
import fourghosts.server.work.MarkRule;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** The shapes in which other programs read marks. */
public enum GradeFormat {
    SPREADSHEET {
        @Override
        List<List<String>> table(Gradebook book, Function<Mark, @Nullable Integer> counted) {
            List<List<String>> table = new ArrayList<>();
            table.add(row(
                    List.of("Name", "Username", "School id", "Email"),
                    book.headings().stream().flatMap(title -> Stream.of(title, title + " (with late work)"))));
            for (Gradebook.Row row : book.rows()) {
                Learner learner = row.learner();
                table.add(row(
                        List.of(
                                learner.name(),
                                learner.username(),
                                learner.identity().schoolId(),
                                learner.identity().email()),
                        row.marks().stream().flatMap(mark -> Stream.of(cell(mark.onTime()), cell(mark.best())))));
            }
            return table;
        }
    },
    CANVAS {
        @Override
        List<List<String>> table(Gradebook book, Function<Mark, @Nullable Integer> counted) {
            List<List<String>> table = new ArrayList<>();
            // Canvas would take a number in brackets for the id of one of its own assignments.
            table.add(row(
                    List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section"),
                    book.headings().stream().map(title -> title.replaceAll("\\((\\d+)\\)", "[$1]"))));
            table.add(row(
                    List.of("Points Possible", "", "", "", ""),
                    book.headings().stream().map(title -> cell(MarkRule.FULL))));
            for (Gradebook.Row row : book.rows()) {
                CanvasIdentity known = row.learner().identity().canvas();
                String student = known.student().isEmpty() ? row.learner().name() : known.student();
                table.add(row(
                        List.of(student, known.id(), known.sisUserId(), known.sisLoginId(), known.section()),
                        cells(row, counted)));
            }
            return table;
        }
    },
    MOODLE {
        @Override
        List<List<String>> table(Gradebook book, Function<Mark, @Nullable Integer> counted) {
            List<List<String>> table = new ArrayList<>();
            table.add(row(List.of("Email address"), book.headings().stream()));
            book.rows().stream()
                    .filter(row -> !isUnknownToMoodle(row.learner()))
                    .forEach(row ->
                            table.add(row(List.of(row.learner().identity().email()), cells(row, counted))));
            return table;
        }
    };

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");

    /** Such a learner is left out, since one row that Moodle cannot match cancels its whole import. */
    public static boolean isUnknownToMoodle(Learner learner) {
        return learner.identity().email().isEmpty();
    }

    public static boolean isUnknownToCanvas(Learner learner) {
        return learner.identity().canvas().equals(CanvasIdentity.NONE);
    }

    /** A format with one column for each assignment fills it with the {@code counted} mark. */
    abstract List<List<String>> table(Gradebook book, Function<Mark, @Nullable Integer> counted);

    byte[] csv(Gradebook book, boolean countLateWork) throws IOException {
        var text = new StringBuilder(this == SPREADSHEET ? BYTE_ORDER_MARK : "");
        try (var printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
            printer.printRecords(table(book, countLateWork ? Mark::best : Mark::onTime));
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static List<String> row(List<String> first, Stream<String> rest) {
        return Stream.concat(first.stream(), rest).map(GradeFormat::asText).toList();
    }

    private static String asText(String cell) {
        // Where a spreadsheet splits on semicolons, what follows one starts a cell too.
        String safe = cell.replaceAll(";(?=\\s*[=+\\-@])", ";'");
        return FORMULA.matcher(safe).lookingAt() ? "'" + safe : safe;
    }

    private static Stream<String> cells(Gradebook.Row row, Function<Mark, @Nullable Integer> counted) {
        return row.marks().stream().map(mark -> cell(counted.apply(mark)));
    }

    private static String cell(@Nullable Integer mark) {
        return Objects.toString(mark, "");
    }
}
