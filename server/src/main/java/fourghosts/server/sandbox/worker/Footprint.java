package fourghosts.server.sandbox.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The memory that a worker keeps between jobs. */
final class Footprint {
    private static final long HEAP_WORTH_SHRINKING = 96L << 20;
    private static final long HEAP_THAT_LEAKED = 48L << 20;
    private static final long MOST_RESIDENT_KILOBYTES = 260L << 10;
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+)");

    private Footprint() {}

    /** Gives the heap back after a greedy script. False if it is still held, and would count against the next. */
    static boolean shrinkHeap() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() <= HEAP_WORTH_SHRINKING) {
            return true;
        }
        System.gc();
        return runtime.totalMemory() - runtime.freeMemory() <= HEAP_THAT_LEAKED;
    }

    /** Whether it has grown outside the heap, as an overflowing stack makes it. Only Linux will say. */
    static boolean isBloated() {
        try {
            Matcher resident = RESIDENT.matcher(Files.readString(Path.of("/proc/self/status")));
            return resident.find() && Long.parseLong(resident.group(1)) > MOST_RESIDENT_KILOBYTES;
        } catch (IOException notLinux) {
            return false;
        }
    }
}
