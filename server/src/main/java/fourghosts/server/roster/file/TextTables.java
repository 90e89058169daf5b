package fourghosts.server.roster.file;

import fourghosts.server.account.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits text into rows and cells, with whichever separator it uses. */
final class TextTables {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?[,;\\t]*(?=\\R)");
    private static final Pattern WRITTEN_NAME = Pattern.compile("[^,\\d@]++(?:, [^,\\d@]++){0,2},? *");
    private static final char NONE = '\u001f';
    private static final int SAMPLE_LINES = 60;

    private TextTables() {}

    static Table read(String text) {
        Matcher declared = SEPARATOR_LINE.matcher(text);
        if (declared.lookingAt()) {
            return Table.of(
                    rows(text.substring(declared.end()), declared.group(1).charAt(0)));
        }
        List<String> lines =
                text.lines().filter(line -> !line.isBlank()).limit(SAMPLE_LINES).toList();
        char separator = separator(lines);
        List<Row> rows = rows(text, separator);
        return Table.of(rows.size() == 1 && separator != '\t' ? spreadOut(rows.get(0)) : rows);
    }

    /** The separator that reveals most headings; failing that, the one that most lines have. */
    private static char separator(List<String> lines) {
        char best = Stream.of('\t', ';', ',', '|')
                .max(Comparator.<Character>comparingLong(each -> headingsFound(lines, each))
                        .thenComparingLong(each -> count(lines, line -> line.indexOf(each) >= 0)))
                .orElseThrow();
        if (best != ',' || (lines.size() == 1 && lines.get(0).split(",", -1).length > 2)) {
            return best;
        }
        return commasAreInNames(lines) ? NONE : best;
    }

    /** As in "Example, Ada", unless the headings have commas too. */
    private static boolean commasAreInNames(List<String> lines) {
        List<String> withComma =
                lines.stream().filter(line -> line.contains(",")).toList();
        return headingsFound(withComma, ',') == 0
                && 2 * count(withComma, WRITTEN_NAME.asMatchPredicate()) > withComma.size();
    }

    private static long count(List<String> lines, Predicate<String> test) {
        return lines.stream().filter(test).count();
    }

    private static long headingsFound(List<String> lines, char separator) {
        String pattern = Pattern.quote(String.valueOf(separator));
        return lines.stream()
                .map(line -> new Row(0, Arrays.asList(line.split(pattern, Row.MAX_COLUMNS))))
                .mapToLong(row -> new Headings(row).recognised())
                .max()
                .orElse(0);
    }

    /** "Ada Example, Ben Sample, Cy Model" on one line is a list too. */
    private static List<Row> spreadOut(Row line) {
        boolean names = line.cells().stream().allMatch(cell -> cell.isBlank() || cell.endsWith(">"))
                || (line.cells().stream().filter(cell -> !cell.isBlank()).count() > 2
                        && new Headings(line).recognised() == 0
                        && line.cells().stream()
                                .allMatch(cell -> cell.isBlank()
                                        || WRITTEN_NAME.matcher(cell).matches()));
        return names
                ? line.cells().stream()
                        .map(cell -> new Row(line.number(), List.of(cell)))
                        .toList()
                : List.of(line);
    }

    private static List<Row> rows(String text, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        var rows = new ArrayList<Row>();
        long number = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                number = record.getRecordNumber();
                Table.add(
                        rows,
                        new Row(number, record.stream().limit(Row.MAX_COLUMNS).toList()));
            }
        } catch (IOException | UncheckedIOException e) {
            throw new Refusal("Row " + (number + 1) + " opens a quotation mark (\") that is never closed.");
        }
        return rows;
    }
}
