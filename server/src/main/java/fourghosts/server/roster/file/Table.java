package fourghosts.server.roster.file;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The filled rows under a header, if there is one. Titles above the header are dropped. */
record Table(@Nullable Row header, List<Row> rows) {
    /** Room for a row per parent, and for staff, beside the most learners that may be imported. */
    private static final int MAX_ROWS = 20_000;

    private static final int HEADER_WITHIN = 30;

    /** Collects a row while reading, so that an endless file is refused before it fills memory. */
    static void add(List<Row> rows, Row row) {
        if (rows.size() >= MAX_ROWS) {
            throw Roster.tooManyLearners();
        }
        if (!row.isBlank()) {
            rows.add(row);
        }
    }

    static Table of(List<Row> rows) {
        int header = -1;
        long best = 0;
        for (int index = 0; index < Math.min(rows.size(), HEADER_WITHIN); index++) {
            long recognised = new Headings(rows.get(index)).recognised();
            if (recognised > best && (recognised > 1 || mayHead(rows, index))) {
                header = index;
                best = recognised;
            }
        }
        if (header < 0 && startsWithUnknownHeadings(rows)) {
            header = 0;
        }
        return new Table(header < 0 ? null : rows.get(header), rows.subList(header + 1, rows.size()));
    }

    /** One known word is weak evidence: far down a list, "Given" or "Last" is somebody's name. */
    private static boolean mayHead(List<Row> rows, int index) {
        long filled = filledCells(rows.get(index));
        return index == 0
                || (filled == 1
                        && index < 4
                        && new Headings(rows.get(index))
                                .find(Field.FULL_NAME.name())
                                .isPresent())
                || rows.subList(0, index).stream().allMatch(above -> filledCells(above) < filled);
    }

    private static long filledCells(Row row) {
        return row.cells().stream().filter(cell -> !cell.isBlank()).count();
    }

    /** Headings in a language we lack still stand out above a column of emails or numbers. */
    private static boolean startsWithUnknownHeadings(List<Row> rows) {
        return rows.size() > 2
                && filledCells(rows.get(0)) > 1
                && rows.get(0).cells().stream().noneMatch(Table::isData)
                && IntStream.range(0, rows.get(0).cells().size())
                        .filter(column -> !rows.get(0).cell(column).isEmpty())
                        .anyMatch(column -> rows.stream().skip(1).allMatch(row -> isData(row.cell(column))));
    }

    private static boolean isData(String cell) {
        return cell.chars().anyMatch(each -> each == '@' || Character.isDigit(each));
    }

    /** The number of columns, up to the last with anything in it. */
    int width() {
        int width = header == null ? 0 : header.cells().size();
        for (Row row : rows) {
            for (int column = width; column < row.cells().size(); column++) {
                width = row.raw(column).isBlank() ? width : column + 1;
            }
        }
        return width;
    }

    Headings headings() {
        return new Headings(header == null ? new Row(0, List.of()) : header);
    }

    Columns likelyColumns() {
        return headings().recognised() > 0 ? Columns.byHeading(headings(), rows) : Columns.byContent(rows, width());
    }

    static String raw(Row row, OptionalInt column) {
        return column.isPresent() ? row.raw(column.getAsInt()) : "";
    }
}
