package fourghosts.server.roster.file;

import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;

/** A class list held in memory for one request. Each method may throw {@link Refusal}. */
public final class RosterFile {
    public static final int MAX_BYTES = 2 * 1024 * 1024;

    private static final Pattern OTHER_FORMAT =
            Pattern.compile("(?i)\\s*(?:%PDF|\\{\\\\rtf|<\\?xml|<!doctype|<html|<table|\\[?\\s*\\{\\s*\")");

    private final Table table;

    private RosterFile(Table table) {
        if (table.header() == null && table.rows().isEmpty()) {
            throw new Refusal("The list is empty.");
        }
        this.table = table;
    }

    /** Reads CSV, plain text or .xlsx. The content decides which, since names of files mislead. */
    public static RosterFile read(InputStream source) throws IOException {
        byte[] file = source.readNBytes(MAX_BYTES + 1);
        if (file.length > MAX_BYTES) {
            throw tooLarge();
        }
        String start = new String(file, 0, Math.min(file.length, 4), StandardCharsets.ISO_8859_1);
        if (start.equals("PK\3\4")) {
            return new RosterFile(Workbooks.read(file));
        }
        if (start.equals("\u00d0\u00cf\u0011\u00e0")) {
            throw new Refusal(
                    "This is an old .xls file, or one with a password. Save it as .xlsx or CSV, without one.");
        }
        return pasted(IOUtils.toString(ReaderFactory.createBufferedReader(file, StandardCharsets.UTF_8)));
    }

    public static RosterFile pasted(String text) {
        if (text.length() > MAX_BYTES) {
            throw tooLarge();
        }
        if (OTHER_FORMAT.matcher(text).lookingAt() || isBinary(text)) {
            throw new Refusal("This kind of file cannot be read. Save the list as .xlsx or CSV, or paste the names.");
        }
        return new RosterFile(TextTables.read(text));
    }

    public static Refusal tooLarge() {
        return new Refusal("The list is larger than the limit of 2 MB.");
    }

    /** Some exports end every line with a NUL, so one control character a line is still text. */
    private static boolean isBinary(String text) {
        return text.chars().limit(2000).filter(each -> each < '\t').count()
                > 5 + text.lines().limit(100).count();
    }

    /** What to call each column when the teacher picks among them. */
    public List<String> columnLabels() {
        Row header = table.header();
        return IntStream.range(0, table.width())
                .mapToObj(column -> {
                    String heading = header == null ? "" : header.cell(column);
                    return heading.isEmpty() || Names.isTooLong(heading) ? "Column " + (column + 1) : heading;
                })
                .toList();
    }

    public Columns likelyColumns() {
        return table.likelyColumns();
    }

    public Roster roster(Columns columns) {
        return Roster.of(table, columns);
    }
}
