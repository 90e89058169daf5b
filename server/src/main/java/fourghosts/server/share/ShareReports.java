package fourghosts.server.share;

import fourghosts.server.storage.Database;
import java.time.Clock;
import java.util.List;

/** Shares that visitors have asked the administrator to look at. Nothing is kept about who asked. */
public final class ShareReports {
    private static final int MOST_SHOWN = 200;

    public record Report(String shareId, long reports) {}

    private final Database database;
    private final Clock clock;

    public ShareReports(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    void add(String shareId) {
        database.change(handle -> handle.execute("""
                INSERT INTO share_reports (share_id, reports, first_at) VALUES (?, 1, ?)
                ON CONFLICT (share_id) DO UPDATE SET reports = share_reports.reports + 1""", shareId, clock.millis()));
    }

    /** The most reported first. */
    public List<Report> open() {
        return database.read(handle -> handle.select(
                        "SELECT share_id, reports FROM share_reports ORDER BY reports DESC, first_at LIMIT ?",
                        MOST_SHOWN)
                .map((row, unused) -> new Report(row.getString(1), row.getLong(2)))
                .list());
    }

    public void dismiss(String shareId) {
        database.change(handle -> handle.execute("DELETE FROM share_reports WHERE share_id = ?", shareId));
    }
}
