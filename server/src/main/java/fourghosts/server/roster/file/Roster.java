package fourghosts.server.roster.file;

import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.CanvasIdentity;
import fourghosts.server.classes.Identity;
import fourghosts.server.classes.Learners;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The learners in a class list, the rows that were left out, and what deserves a second look. */
public record Roster(List<Entry> entries, List<LeftOut> leftOut, List<String> warnings) {
    /** What spreadsheets put for a missing value, or make of an id too long for a number. */
    private static final Pattern NO_ID =
            Pattern.compile("(?i)n/?a|nan|null|none|tbd|0|[-?–]+|#.*|\\d[.,]\\d+E\\+\\d+|.{101,}");

    /** A lost letter, or alphabets mixed within a word: a short file can be taken for Greek. */
    private static final Pattern GARBLED =
            Pattern.compile("\\uFFFD|[a-z][\\p{IsGreek}\\p{IsCyrillic}]|[\\p{IsGreek}\\p{IsCyrillic}][a-z]");

    public static final Roster EMPTY = new Roster(List.of(), List.of(), List.of());

    public record Entry(String name, Identity identity) {}

    public record LeftOut(long row, String name, String reason) {}

    static Roster of(Table table, Columns columns) {
        if (!columns.hasName()) {
            throw new Refusal("No column of names was found. Head it \"Name\", or \"First name\" and \"Last name\".");
        }
        Optional<CanvasColumns> canvas = CanvasColumns.in(table.headings());
        var bystanders = new Bystanders(table, columns, canvas);
        var entries = new ArrayList<Entry>();
        var leftOut = new ArrayList<LeftOut>();
        var seen = new HashSet<List<String>>();
        for (Row row : table.rows()) {
            PersonName person = PersonName.in(row, columns);
            if (Names.isTooLong(person.name())) {
                throw new Refusal(
                        "The name in row %d is longer than the limit of %d characters. Put one name on each line."
                                .formatted(row.number(), Names.MAX_LENGTH));
            }
            Optional<String> reason = bystanders.reason(row, person.name());
            if (reason.isPresent()) {
                leftOut.add(new LeftOut(row.number(), person.name(), reason.get()));
                continue;
            }
            Identity identity =
                    identity(row, columns, person, canvas.map(c -> c.read(row)).orElse(CanvasIdentity.NONE));
            // Only an id or an email shows that two rows are one learner: two may share a name.
            List<String> keys = identity.keys();
            if (keys.isEmpty() || seen.add(List.of(keys.get(0), Names.key(person.name())))) {
                entries.add(new Entry(person.name(), identity));
            }
            if (entries.size() > Learners.MAX_IN_CLASS) {
                throw tooManyLearners();
            }
        }
        if (entries.isEmpty()) {
            throw new Refusal("The list has no learners' names in it.");
        }
        return new Roster(entries, leftOut, warnings(table, columns, entries));
    }

    static Refusal tooManyLearners() {
        return new Refusal("The list is longer than the limit of 2,000 learners. Split it by class.");
    }

    private static Identity identity(Row row, Columns columns, PersonName person, CanvasIdentity canvas) {
        String id = columns.read(Field.SCHOOL_ID, row);
        String email = columns.read(Field.EMAIL, row);
        return new Identity(
                NO_ID.matcher(id).matches() ? "" : id, PersonName.isEmail(email) ? email : person.email(), canvas);
    }

    private static List<String> warnings(Table table, Columns columns, List<Entry> entries) {
        Headings headings = table.headings();
        var warnings = new ArrayList<String>();
        if (headings.find("oneRoster").isPresent() && headings.find("role").isEmpty()) {
            warnings.add("This file does not say who is a student, so it may list staff too.");
        }
        if (table.rows().stream()
                .allMatch(row -> columns.read(Field.FULL_NAME, row).isEmpty()
                        && columns.read(Field.GIVEN_NAME, row).isEmpty())) {
            warnings.add("No first names were found, so these are last names only.");
        }
        if (entries.stream().anyMatch(entry -> GARBLED.matcher(entry.name()).find())) {
            warnings.add("Some letters look wrong. Save the file as \"CSV UTF-8\" or .xlsx.");
        }
        return warnings;
    }
}
