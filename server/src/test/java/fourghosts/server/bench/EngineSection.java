package fourghosts.server.bench;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.engine.Move;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.solver.Budget;
import fourghosts.engine.solver.Puzzle;
import fourghosts.engine.solver.Solution;
import fourghosts.engine.solver.Solver;
import fourghosts.engine.world.World;
import fourghosts.server.http.Json;
import fourghosts.server.testing.ServerProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The engine under JMH, which forks JVMs of its own, and the solver in this one. */
final class EngineSection implements Section {
    /** Ms. Pac-Man vs Ghosts, the fastest other simulator, on the same kind of machine. */
    private static final double PEER_TICKS = 0.84;

    private static final Duration POLISHING = Duration.ofSeconds(5);

    @Override
    public void measure(Table table) throws Exception {
        double classroom = millions("tick", "classroom");
        table.add(rate("Classroom ticks, one thread", classroom, 20)
                .beside(Row.number(classroom / PEER_TICKS) + " times the fastest peer's recorded figure"));
        table.add(rate("Arcade ticks, one thread", millions("tick", "arcade"), 10));
        table.add(rate("State copies", millions("copyFrom", "classroom"), 40)
                .beside(Row.number(millions("copy", "classroom")) + " million/s when each allocates"));

        Puzzle classic = Puzzle.of(World.classic(), Goal.CLEAR);
        Timings.Call first = () -> moves(new Solver(1).solve(classic, Budget.firstWithin(Long.MAX_VALUE / 2)));
        Timings.of(100, first);
        table.add(Row.within(
                "The solver clears the classic board, warm",
                Timings.of(21, first).median(),
                50));
        table.add(shortestRoute());
    }

    private static Row shortestRoute() throws Exception {
        String script = String.join(
                "\n",
                Programs.run(Path.of("."), ServerProcess.command("solve", "--seconds", "" + POLISHING.toSeconds())));
        try (var server = new ServerProcess()) {
            JsonNode end = server.api().run(script).end();
            RunClient.expect(end.toString(), "\"outcome\":\"cleared\"");
            int ticks = end.path("ticks").asInt();
            return Row.of("The route from `solve --seconds 5`", ticks + " ticks")
                    .target("315 ticks", ticks <= 315);
        }
    }

    private static List<Move> moves(Solution solution) {
        return ((Solution.Found) solution).moves();
    }

    private static Row rate(String work, double millions, int target) {
        return Row.of(work, Row.number(millions) + " million/s").target(target + " million/s", millions >= target);
    }

    private static double millions(String method, String rules) throws Exception {
        Path result = Files.createTempFile("fourghosts-jmh", ".json");
        try {
            Programs.run(
                    Path.of("."),
                    List.of(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            "org.openjdk.jmh.Main",
                            "GameBenchmark." + method + "$",
                            "-p",
                            "rules=" + rules,
                            "-rf",
                            "json",
                            "-rff",
                            result.toString()));
            return Json.MAPPER
                            .readTree(result.toFile())
                            .at("/0/primaryMetric/score")
                            .asDouble()
                    / 1e6;
        } finally {
            Files.delete(result);
        }
    }
}
