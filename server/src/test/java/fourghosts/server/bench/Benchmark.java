package fourghosts.server.bench;

import static java.util.Map.entry;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Measures what users wait for. The arguments name the sections to run; with none, all but the long trials are run. */
public final class Benchmark {
    private static final List<Map.Entry<String, Supplier<Section>>> SECTIONS = List.of(
            entry("runs", RunsSection::new),
            entry("page", PageSection::new),
            entry("search", SearchSection::new),
            entry("cli", CommandLineSection::new),
            entry("memory", MemorySection::new),
            entry("fairness", FairnessSection::new),
            entry("exercises", ExercisesSection::new),
            entry("classroom", ClassroomSection::new),
            entry("engine", EngineSection::new));

    private static final Map<String, Supplier<Section>> LONG_TRIALS =
            Map.of("load", LoadSection::new, "crashes", CrashesSection::new);

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Supplier<Section>> sections = new LinkedHashMap<>();
        SECTIONS.forEach(section -> sections.put(section.getKey(), section.getValue()));
        List<String> chosen = arguments.length == 0 ? List.copyOf(sections.keySet()) : List.of(arguments);
        sections.putAll(LONG_TRIALS);
        if (!sections.keySet().containsAll(chosen)) {
            System.err.println("The sections are " + String.join(", ", sections.keySet()) + ".");
            System.exit(2);
        }
        System.out.printf(
                "%d cores, %s on %s, Java %s%n%n",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.version());
        // A browser or server left running would keep a failed benchmark from ending.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace(System.err);
            System.exit(1);
        });
        var table = new Table(System.out);
        for (String name : chosen) {
            sections.get(name).get().measure(table);
        }
        System.exit(0);
    }
}
