package fourghosts.server.testing;

import fourghosts.server.storage.Location;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A real PostgreSQL of the tests' own, on a free loopback port, thrown away at exit. */
public final class TestPostgres {
    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

    private static TestPostgres shared;

    private final File folder = org.assertj.core.util.Files.newTemporaryFolder();
    private final int port = freePort();
    private int databases;

    public TestPostgres() {
        if (IS_ROOT) {
            Programs.run("chown", "nobody", folder.toString());
        }
        tool("initdb", "--username=ghosts", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            crash();
            FileUtils.deleteQuietly(folder);
        }));
        start();
    }

    public static synchronized TestPostgres shared() {
        if (shared == null) {
            shared = new TestPostgres();
        }
        return shared;
    }

    public static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void start() {
        tool(
                "pg_ctl",
                "start",
                "--wait",
                "--log=" + folder + "/log",
                "--options=-p " + port + " -h 127.0.0.1 -c unix_socket_directories=");
    }

    /** Stops it with no checkpoint, as a power cut would. */
    public void crash() {
        if (new File(folder, "data/postmaster.pid").exists()) {
            tool("pg_ctl", "stop", "--mode=immediate");
        }
    }

    public synchronized Location newDatabase() {
        String name = "test" + ++databases;
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return new Location(url(name));
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=ghosts";
    }

    private void tool(String name, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(IS_ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.add(installed(name));
        command.add("--pgdata=" + folder + "/data");
        command.addAll(List.of(arguments));
        Programs.run(command.toArray(String[]::new));
    }

    /** Debian keeps these programs off the PATH, in a folder for each version. */
    private static String installed(String name) {
        return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .filter(version -> new File(version, "bin/initdb").canExecute())
                .max(Comparator.naturalOrder())
                .map(version -> version + "/bin/" + name)
                .orElse(name);
    }
}
