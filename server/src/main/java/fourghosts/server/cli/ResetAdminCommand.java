package fourghosts.server.cli;

import fourghosts.server.account.Teacher;
import fourghosts.server.account.Teachers;
import fourghosts.server.storage.Database;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "reset-admin", description = "Give the administrator a new password, and print it.")
final class ResetAdminCommand implements Callable<Integer> {
    @Mixin
    private StorageOptions storage;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        try (Database database = storage.open()) {
            var teachers = new Teachers(database, Clock.systemUTC());
            Teacher administrator = teachers.administrator()
                    .orElseThrow(() -> new InputException(
                            "This database has no administrator. Give the same --data or --database as to serve."));
            PrintWriter out = spec.commandLine().getOut();
            out.println("Username: " + administrator.username());
            out.println("Password: " + teachers.resetPassword(administrator));
            out.println("Sign in, then choose your own under Classes > Your account.");
            return ExitCode.OK;
        }
    }
}
