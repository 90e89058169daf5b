package fourghosts.server.sandbox;

import fourghosts.server.sandbox.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Starts a worker JVM from this JVM's own Java and class path. */
final class WorkerLauncher {
    /** Without these a JVM cannot open a class path that has letters beyond ASCII. */
    private static final Set<String> FILE_NAME_ENCODING = Set.of("LANG", "LC_ALL", "LC_CTYPE");

    private static final List<String> MEMORY = List.of(
            "-Xmx256m",
            "-Xms48m",
            "-Xmn24m",
            "-XX:MinHeapFreeRatio=20",
            "-XX:MaxHeapFreeRatio=40",
            "-XX:+UseSerialGC",
            "-XX:-ShrinkHeapInSteps");

    /** Standard output carries the protocol, and a killed worker must leave no file behind. */
    private static final List<String> SILENCE =
            List.of("-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData");

    /** The same text and the same last digit of a sine on every machine. */
    private static final List<String> DETERMINISM =
            List.of("-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC", "-XX:-UseLibmIntrinsic");

    /** A worker loads no class but the server's own, and checking those is a good part of its start. */
    private static final List<String> QUICK_START = List.of("-XX:-PrintWarnings", "-XX:-BytecodeVerificationRemote");

    private WorkerLauncher() {}

    static Process launch(int drills) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:+IgnoreUnrecognizedVMOptions");
        command.add("-XX:+UnlockDiagnosticVMOptions");
        command.addAll(MEMORY);
        command.addAll(SILENCE);
        command.addAll(DETERMINISM);
        command.addAll(QUICK_START);
        // GraalJS misses an optional native library, which we do not need, where the home folder is read-only.
        command.add("-Dpolyglotimpl.AttachLibraryFailureAction=ignore");
        if (Runtime.version().feature() >= 23) {
            command.add("--enable-native-access=ALL-UNNAMED");
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.add(WorkerMain.class.getName());
        command.add(Integer.toString(drills));
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().retainAll(FILE_NAME_ENCODING);
        // Otherwise glibc keeps, for each compiler thread, the most memory that it ever needed.
        builder.environment().put("MALLOC_ARENA_MAX", "1");
        return builder.start();
    }
}
