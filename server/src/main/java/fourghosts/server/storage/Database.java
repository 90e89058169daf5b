package fourghosts.server.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The database, brought up to date when opened. Every query must run on both SQLite and PostgreSQL. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 8;

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Dialect dialect;
    /** SQLite has one writer. Queueing here is fair, where its own busy handler sleeps and retries. */
    private final Lock sqliteWriter = new ReentrantLock(true);

    private Database(String jdbcUrl) {
        dialect = Dialect.of(jdbcUrl);
        var config = new HikariConfig();
        config.setJdbcUrl(jdbcUrl);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setDataSourceProperties(dialect.connectionProperties());
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool);
        Flyway.configure()
                .dataSource(pool)
                .placeholders(dialect.placeholders())
                .load()
                .migrate();
    }

    public static Database open(String jdbcUrl) {
        return new Database(jdbcUrl);
    }

    /** The embedded database in a data folder, both made if need be. */
    public static Database inFolder(Path folder) {
        try {
            return open("jdbc:sqlite:" + Files.createDirectories(folder).resolve("fourghosts.db"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public <T> T read(Function<Handle, T> query) {
        return jdbi.withHandle(query::apply);
    }

    /** One transaction, on disk when this returns. Reads and writes made inside it join it. */
    public <T> T write(Function<Handle, T> transaction) {
        if (dialect != Dialect.SQLITE) {
            return jdbi.inTransaction(transaction::apply);
        }
        sqliteWriter.lock();
        try {
            return jdbi.inTransaction(transaction::apply);
        } finally {
            sqliteWriter.unlock();
        }
    }

    /** A {@link #write} with no result. */
    public void change(Consumer<Handle> transaction) {
        write(handle -> {
            transaction.accept(handle);
            return true;
        });
    }

    @Override
    public void close() {
        pool.close();
    }
}
