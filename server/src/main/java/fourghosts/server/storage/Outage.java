package fourghosts.server.storage;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** A failure of the database that is no fault of the request, and that ends when its cause does. */
public enum Outage {
    DISK_FULL("The server's disk is full, so nothing could be saved."),
    DISK_FAILING("The server cannot write to its disk, which may be full, so nothing could be saved."),
    AWAY("The server cannot reach its database."),
    BUSY("The server's database is busy.");

    private final String sentence;

    Outage(String sentence) {
        this.sentence = sentence;
    }

    public static Optional<Outage> behind(Throwable thrown) {
        return ExceptionUtils.stream(thrown)
                .map(Outage::of)
                .flatMap(Optional::stream)
                .findFirst();
    }

    public String sentence() {
        return sentence;
    }

    private static Optional<Outage> of(Throwable thrown) {
        if (thrown instanceof SQLiteException sqlite) {
            return Optional.ofNullable(
                    switch (SQLiteErrorCode.getErrorCode(sqlite.getResultCode().code & 0xff)) {
                        case SQLITE_FULL -> DISK_FULL;
                        case SQLITE_IOERR, SQLITE_READONLY, SQLITE_CANTOPEN -> DISK_FAILING;
                        case SQLITE_BUSY -> BUSY;
                        default -> null;
                    });
        }
        String state = thrown instanceof SQLException sql ? String.valueOf(sql.getSQLState()) : "";
        if (state.equals("53100")) {
            return Optional.of(DISK_FULL);
        }
        if (state.startsWith("40") || state.startsWith("53")) {
            return Optional.of(BUSY);
        }
        boolean away =
                state.startsWith("08") || state.startsWith("57P") || thrown instanceof SQLTransientConnectionException;
        return away ? Optional.of(AWAY) : Optional.empty();
    }
}
