package fourghosts.server.cli;

import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.server.http.Json;
import fourghosts.server.run.Messages;
import fourghosts.server.run.Run;
import fourghosts.server.run.RunRequest;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxSettings;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Play scripts, and say how each one ended.")
final class RunCommand implements Callable<Integer> {
    private static final int MOST_TICKS = 1_000_000;

    @Parameters(paramLabel = "SCRIPT", arity = "1..*", description = "A file of JavaScript.")
    private List<Path> scripts;

    @Mixin
    private WorldOptions where;

    @Option(names = "--json", description = "Print each script's end message on a line.")
    private boolean json;

    @Option(names = "--max-ticks", paramLabel = "N", description = "The most ticks in a run (default: 20000).")
    private @Nullable Integer maxTicks;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        if (maxTicks != null && (maxTicks < 1 || maxTicks > MOST_TICKS)) {
            throw new InputException("--max-ticks must be from 1 to " + MOST_TICKS + ".");
        }
        // The worker starts first, and gets ready while the files are read.
        try (Sandbox sandbox = Sandbox.start(SandboxSettings.forCommandLine())) {
            List<String> codes = scripts.stream()
                    .map(file -> TextFiles.read(file, RunRequest.MOST_CODE_BYTES, "100 kB"))
                    .toList();
            Function<String, Run> player = player(withTickLimit(sandbox.runner()));
            PrintWriter out = spec.commandLine().getOut();
            boolean allSucceeded = true;
            for (int i = 0; i < codes.size(); i++) {
                Messages.End end = Messages.end(player.apply(codes.get(i)));
                (json ? List.of(Json.write(end)) : RunReport.lines(scripts.get(i), end)).forEach(out::println);
                allSucceeded &= end.error() == null
                        && (end.verdict() == null || end.verdict().passed());
            }
            return allSucceeded ? 0 : 1;
        }
    }

    private Function<String, Run> player(ScriptRunner runner) {
        Optional<Lesson> lesson = where.lesson();
        Optional<World> world = where.world();
        return code -> lesson.isPresent()
                ? Run.inLesson(lesson.get(), Submission.of(code), runner)
                : Run.inPlayground(code, world, runner);
    }

    private ScriptRunner withTickLimit(ScriptRunner runner) {
        Integer ticks = maxTicks;
        return ticks == null
                ? runner
                : job -> runner.run(new ScriptJob(
                        job.code(), job.worlds(), job.permissions().withMaxTicks(ticks)));
    }
}
