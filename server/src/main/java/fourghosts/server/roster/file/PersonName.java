package fourghosts.server.roster.file;

import fourghosts.server.account.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The display name in a row, and the email that a mail program may have put beside it. */
record PersonName(String name, String email) {
    private static final Pattern EMAIL = Pattern.compile("[^\\s@<>,;]+@[^\\s@<>,;]+");
    private static final Pattern WITH_EMAIL = Pattern.compile("(.+?) [<(]?(" + EMAIL + "?)[>)]?[,;]?");
    private static final Pattern LIST_MARKER = Pattern.compile("^(?:\\d{1,4}[.)] ?|[-*–] |[•·◦▪●] ?)(?=\\p{L})");
    private static final int LONGEST_CELL = 400;

    static boolean isEmail(String text) {
        return text.length() <= 254 && EMAIL.matcher(text).matches();
    }

    static PersonName in(Row row, Columns columns) {
        String whole = columns.read(Field.FULL_NAME, row);
        String given = columns.read(Field.GIVEN_NAME, row);
        String family = columns.read(Field.FAMILY_NAME, row);
        if (whole.isEmpty() && !given.isEmpty() && !family.isEmpty()) {
            return new PersonName(given + " " + family, "");
        }
        String text =
                LIST_MARKER.matcher(whole.isEmpty() ? given + family : whole).replaceFirst("");
        Matcher addressed = WITH_EMAIL.matcher(text);
        return text.length() <= LONGEST_CELL && addressed.matches()
                ? new PersonName(givenFirst(addressed.group(1)), addressed.group(2))
                : new PersonName(givenFirst(text), "");
    }

    /** "King, Martin, Jr." becomes "Martin King Jr.", and "Martin King, Jr." stays as it is. */
    private static String givenFirst(String text) {
        List<String> parts =
                new ArrayList<>(Arrays.stream(text.split(",")).map(Names::tidy).toList());
        parts.removeIf(String::isEmpty);
        List<String> suffixes =
                parts.stream().skip(1).filter(p -> Headings.means("suffix", p)).toList();
        parts.removeAll(suffixes);
        if (parts.size() != 2) {
            return parts.size() == 1 && suffixes.isEmpty() ? parts.get(0) : text;
        }
        return Names.tidy(parts.get(1) + " " + parts.get(0) + " " + String.join(" ", suffixes));
    }
}
