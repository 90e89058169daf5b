package fourghosts.server.bench;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Measures what users wait for. The arguments name the sections to run; with none, all are run. */
public final class Benchmark {
    private static final List<Map.Entry<String, Supplier<Section>>> SECTIONS = List.of(
            // What a learner waits for.
            entry("runs", RunsSection::new),
            entry("search", SearchSection::new),
            entry("cli", CommandLineSection::new),
            entry("memory", MemorySection::new),
            entry("fairness", FairnessSection::new),
            // What a teacher waits for.
            entry("classroom", ClassroomSection::new)

            // What both rest on.
            );

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        List<String> names = SECTIONS.stream().map(Map.Entry::getKey).toList();
        List<String> chosen = arguments.length == 0 ? names : List.of(arguments);
        if (!names.containsAll(chosen)) {
            System.err.println("The sections are " + String.join(", ", names) + ".");
            System.exit(2);
        }
        System.out.printf(
                "%d cores, %s on %s, Java %s%n%n",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.version());
        var table = new Table(System.out);
        for (String name : chosen) {
            SECTIONS.get(names.indexOf(name)).getValue().get().measure(table);
        }
        System.exit(0);
    }
}
