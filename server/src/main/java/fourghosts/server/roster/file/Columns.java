package fourghosts.server.roster.file;

import fourghosts.server.account.Names;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which column, counted from 0, holds each field. A field may have none. */
public record Columns(Map<Field, Integer> positions) {
    private static final Pattern ID = Pattern.compile("[A-Za-z]{1,2}-?\\d{3,}|\\d{4,}");
    private static final Pattern WORDS = Pattern.compile("[^\\d@]*\\p{L}[^\\d@]*");

    public Columns {
        positions = Map.copyOf(positions);
    }

    private boolean has(Field field) {
        return positions.containsKey(field);
    }

    public boolean isAt(Field field, int column) {
        return Integer.valueOf(column).equals(positions.get(field));
    }

    boolean hasName() {
        return has(Field.FULL_NAME) || has(Field.GIVEN_NAME) || has(Field.FAMILY_NAME);
    }

    String read(Field field, Row row) {
        Integer column = positions.get(field);
        return column == null ? "" : row.cell(column);
    }

    static Columns byHeading(Headings headings, List<Row> rows) {
        var found = new EnumMap<Field, Integer>(Field.class);
        for (Field field : Field.values()) {
            headings.find(field.name()).ifPresent(column -> found.put(field, column));
        }
        // Numbering changes when a learner joins, so it must not be taken for who they are.
        found.computeIfPresent(Field.SCHOOL_ID, (field, column) -> isNumbering(rows, column) ? null : column);
        boolean given = found.containsKey(Field.GIVEN_NAME);
        boolean family = found.containsKey(Field.FAMILY_NAME);
        if (given || family) {
            Integer name = found.remove(Field.FULL_NAME);
            if (name != null && given != family) {
                Field half = given ? Field.GIVEN_NAME : Field.FAMILY_NAME;
                Field otherHalf = given ? Field.FAMILY_NAME : Field.GIVEN_NAME;
                boolean whole = repeats(rows, name, found.getOrDefault(half, name));
                found.put(whole ? Field.FULL_NAME : otherHalf, name);
            }
        }
        return new Columns(found);
    }

    /** For a list without headings: the first one or two columns of words are the name. */
    static Columns byContent(List<Row> rows, int width) {
        if (width == 1) {
            return new Columns(Map.of(Field.FULL_NAME, 0));
        }
        var found = new EnumMap<Field, Integer>(Field.class);
        holding(rows, width, PersonName::isEmail).findFirst().ifPresent(c -> found.put(Field.EMAIL, c));
        holding(rows, width, ID.asMatchPredicate()).findFirst().ifPresent(column -> found.put(Field.SCHOOL_ID, column));
        int[] words = holding(rows, width, WORDS.asMatchPredicate()).toArray();
        if (words.length > 1 && words[1] == words[0] + 1) {
            found.put(Field.GIVEN_NAME, words[0]);
            found.put(Field.FAMILY_NAME, words[1]);
        } else if (words.length > 0) {
            found.put(Field.FULL_NAME, words[0]);
        } else {
            holding(rows, width, cell -> cell.contains(" "))
                    .findFirst()
                    .ifPresent(column -> found.put(Field.FULL_NAME, column));
        }
        return new Columns(found);
    }

    /** The columns in which most filled cells pass the test. */
    private static IntStream holding(List<Row> rows, int width, Predicate<String> test) {
        return IntStream.range(0, width).filter(column -> {
            List<String> filled = filled(rows, column);
            return 2 * filled.stream().filter(test).count() > filled.size();
        });
    }

    private static List<String> filled(List<Row> rows, int column) {
        return rows.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private static boolean isNumbering(List<Row> rows, int column) {
        List<String> cells = filled(rows, column);
        return IntStream.range(0, cells.size())
                .allMatch(index -> cells.get(index).equals(String.valueOf(index + 1)));
    }

    private static boolean repeats(List<Row> rows, int whole, int part) {
        return rows.stream().allMatch(r -> Names.key(r.raw(whole)).contains(Names.key(r.raw(part))));
    }
}
