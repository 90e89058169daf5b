package fourghosts.server.roster.file;

import fourghosts.server.account.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads .xlsx files. */
final class Workbooks {
    private static final int MAX_UNPACKED_MB = 30;

    private Workbooks() {}

    /** The first visible sheet that has headings, or else the first with anything on it. */
    static Table read(byte[] file) {
        try {
            checkContents(file);
            try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(file))) {
                Table first = Table.of(List.of());
                for (Sheet sheet :
                        workbook.getSheets().filter(Workbooks::isVisible).toList()) {
                    Table table = Table.of(rows(sheet));
                    if (table.header() != null) {
                        return table;
                    }
                    first = first.rows().isEmpty() ? table : first;
                }
                return first;
            }
        } catch (Refusal e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new Refusal("This spreadsheet is damaged. Save it again, as .xlsx or CSV.");
        }
    }

    /** Unpacks into nothing first, since the sizes that a zip file declares may be false. */
    private static void checkContents(byte[] file) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            if (entries.stream().noneMatch(entry -> entry.getName().startsWith("xl/"))) {
                throw new Refusal("This is a zip file or a document, not an .xlsx spreadsheet. Unzip it and choose the"
                        + " list of students, or save it as .xlsx or CSV.");
            }
            long room = MAX_UNPACKED_MB * 1024L * 1024;
            for (ZipArchiveEntry entry : entries) {
                try (InputStream content = zip.getInputStream(entry)) {
                    room -= IOUtils.copyLarge(content, OutputStream.nullOutputStream(), 0, room + 1);
                }
                if (room < 0) {
                    throw new Refusal("This spreadsheet unpacks to more than the limit of "
                            + MAX_UNPACKED_MB
                            + " MB. Save the class list alone, as CSV.");
                }
            }
        }
    }

    private static boolean isVisible(Sheet sheet) {
        return sheet.getVisibility() == SheetVisibility.VISIBLE;
    }

    private static List<Row> rows(Sheet sheet) throws IOException {
        var rows = new ArrayList<Row>();
        try (Stream<Row> read = sheet.openStream()
                .map(row -> new Row(
                        row.getRowNum(),
                        row.stream().limit(Row.MAX_COLUMNS).map(Workbooks::text).toList()))) {
            read.forEach(row -> Table.add(rows, row));
        }
        return rows;
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        return switch (cell.getType()) {
            // Some programs store the id 1001 as 1001.0 or 1.001E3.
            case NUMBER ->
                Math.abs(cell.asNumber().scale()) > 30
                        ? cell.getText()
                        : cell.asNumber().stripTrailingZeros().toPlainString();
            case ERROR, EMPTY -> "";
            default -> cell.getText();
        };
    }
}
