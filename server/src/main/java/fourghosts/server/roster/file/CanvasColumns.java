package fourghosts.server.roster.file;

import fourghosts.server.classes.CanvasIdentity;
import java.util.Optional;
import java.util.OptionalInt;

/** Where a Canvas gradebook says who a student is. */
record CanvasColumns(
        OptionalInt student, OptionalInt id, OptionalInt sisUserId, OptionalInt sisLoginId, OptionalInt section) {

    static Optional<CanvasColumns> in(Headings headings) {
        var found = new CanvasColumns(
                headings.find("canvas.student"),
                headings.find("canvas.id"),
                headings.find("canvas.sisUserId"),
                headings.find("canvas.sisLoginId"),
                headings.find("canvas.section"));
        // Teachers who may not see SIS data get a file without those columns.
        boolean canvas = found.sisLoginId.isPresent()
                || found.sisUserId.isPresent()
                || (found.student.isPresent() && found.id.isPresent() && found.section.isPresent());
        return canvas ? Optional.of(found) : Optional.empty();
    }

    CanvasIdentity read(Row row) {
        return new CanvasIdentity(
                cell(row, student), cell(row, id), cell(row, sisUserId), cell(row, sisLoginId), cell(row, section));
    }

    /** Unchanged, but for the NUL that PostgreSQL cannot store. */
    private static String cell(Row row, OptionalInt column) {
        return Table.raw(row, column).replace("\0", "").strip();
    }
}
