package fourghosts.server.cli;

import fourghosts.server.storage.StorageException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line. Exit status: 0 success, 1 the script, check or search failed, 2 bad usage or input. */
@Command(
        name = "fourghosts",
        description = "A coding sandbox that teaches programming and vector maths with four fair ghosts.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            ServeCommand.class,
            RunCommand.class,
            SolveCommand.class,
            PatternsCommand.class,
            CheckCommand.class,
            RosterCommand.class,
            ResetAdminCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            NoticesCommand.class
        })
public final class Main {
    private static final int BAD_INPUT = 2;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Four Ghosts "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(execute(utf8(System.out), utf8(System.err), arguments));
    }

    public static int execute(PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, unused) -> refuse(err, problem.getMessage() + ". See --help."))
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    if (problem instanceof InputException || problem instanceof StorageException) {
                        return refuse(err, String.valueOf(problem.getMessage()));
                    }
                    throw problem;
                })
                .execute(arguments);
    }

    private static int refuse(PrintWriter err, String cause) {
        err.println(cause.replaceAll("\\s*\\R\\s*", " "));
        return BAD_INPUT;
    }

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), true);
    }
}
