package fourghosts.server.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationVersion;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/**
 * The database. Every query must run on both SQLite and PostgreSQL, and every column is TEXT, INTEGER, BIGINT or a blob,
 * so that rows move between the two as they are.
 */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 10;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Dialect dialect;
    /** SQLite has one writer. Queueing here is fair, where its own busy handler sleeps and retries. */
    private final Lock sqliteWriter = new ReentrantLock(true);

    private Database(Location location) {
        dialect = location.dialect();
        var config = new HikariConfig();
        config.setJdbcUrl(location.jdbcUrl());
        config.setDriverClassName(dialect == Dialect.SQLITE ? "org.sqlite.JDBC" : "org.postgresql.Driver");
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(LONGEST_WAIT.toMillis());
        config.setValidationTimeout(LONGEST_WAIT.toMillis() / 2);
        config.setDataSourceProperties(dialect.connectionProperties());
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool);
        // By default an error quotes the statement's values: names, code and secrets.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    /** Creates the database or brings it up to date; throws {@link StorageException} if it cannot. */
    public static Database open(Location location) {
        location.file().ifPresent(PrivateFiles::prepare);
        return open(location, schema -> schema.migrateTo(MigrationVersion.LATEST));
    }

    static Database open(Location location, Consumer<Schema> preparation) {
        Database database;
        try {
            database = new Database(location);
        } catch (HikariPool.PoolInitializationException e) {
            throw location.failure(e);
        }
        try {
            preparation.accept(new Schema(database.pool, database.dialect));
            return database;
        } catch (FlywayException | StorageException e) {
            database.close();
            throw location.failure(e);
        }
    }

    /** The embedded database in a data folder. */
    public static Database inFolder(Path folder) {
        return open(Location.inFolder(folder));
    }

    /** Whether a query failed on a character that PostgreSQL cannot hold in text: NUL. */
    public static boolean refusedText(Throwable thrown) {
        return ExceptionUtils.stream(thrown)
                .anyMatch(cause -> cause instanceof SQLException sql && "22021".equals(sql.getSQLState()));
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
