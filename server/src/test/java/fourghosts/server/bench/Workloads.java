package fourghosts.server.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;

/** The scripts that the benchmark plays. */
final class Workloads {
    static final String LESSON = "ghost-vectors";
    static final String FOUR_CALLS = "pac_game() left(5) up(6) right(10)";

    private static final AtomicInteger SERIAL = new AtomicInteger();

    private Workloads() {}

    /** The same work in a script that has not been seen before, even with its comments taken out. */
    static String distinct(String code) {
        return code + "\nvar serial = " + SERIAL.incrementAndGet();
    }

    static String read(String name) throws IOException {
        return IOUtils.resourceToString("/fourghosts/server/bench/" + name, StandardCharsets.UTF_8);
    }
}
