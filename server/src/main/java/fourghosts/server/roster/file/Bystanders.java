package fourghosts.server.roster.file;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Tells the rows that are not learners: staff, leavers, titles, totals and a gradebook's own. */
final class Bystanders {
    private static final Pattern NOTE = Pattern.compile("(?:#|```).*|.*:|[^\\p{L}\\p{N}]*");
    private static final Pattern WORD_WITH_DIGIT = Pattern.compile("\\d\\p{Alnum}*");

    private final Table table;
    private final Columns columns;
    private final OptionalInt role;
    private final OptionalInt status;
    private final boolean rolesNameLearners;
    private final boolean canvas;
    private final long firstCanvasRow;

    Bystanders(Table table, Columns columns, Optional<CanvasColumns> canvasColumns) {
        this.table = table;
        this.columns = columns;
        role = table.headings().find("role");
        status = table.headings().find("status");
        // In a teacher's own sheet, a role may be "driver" or "navigator".
        rolesNameLearners = table.rows().stream().anyMatch(row -> Headings.means("learnerRole", Table.raw(row, role)));
        canvas = canvasColumns.isPresent();
        firstCanvasRow = canvasColumns
                .flatMap(c -> table.rows().stream()
                        .filter(r -> !c.read(r).id().isBlank())
                        .findFirst())
                .map(Row::number)
                .orElse(0L);
    }

    /** Why the row is left out, if it is. */
    Optional<String> reason(Row row, String name) {
        if (row.number() < firstCanvasRow || namesNobody(row, name)) {
            return Optional.of("not a learner's name");
        }
        if (canvas && Headings.means("testStudent", name)) {
            return Optional.of("Canvas's test student");
        }
        if (hasOtherRole(Table.raw(row, role))) {
            return Optional.of("not a student");
        }
        if (Headings.means("left", Table.raw(row, status))) {
            return Optional.of("no longer enrolled");
        }
        return Optional.empty();
    }

    private boolean hasOtherRole(String cell) {
        return Headings.means("staffRole", cell)
                || (rolesNameLearners && !cell.isBlank() && !Headings.means("learnerRole", cell));
    }

    private boolean namesNobody(Row row, String name) {
        Row header = table.header();
        if (header != null && name.equals(PersonName.in(header, columns).name())) {
            return true;
        }
        if (!columns.read(Field.GIVEN_NAME, row).isEmpty()
                && !columns.read(Field.FAMILY_NAME, row).isEmpty()) {
            return false;
        }
        String words = WORD_WITH_DIGIT.matcher(name).replaceAll("");
        return NOTE.matcher(name).matches() || Headings.means("nobody", words) || Headings.means("title", words);
    }
}
