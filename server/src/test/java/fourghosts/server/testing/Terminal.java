package fourghosts.server.testing;

import fourghosts.server.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** The command line, run in this process. */
public final class Terminal {
    public record Result(int status, String out, String err) {}

    private Terminal() {}

    public static Result run(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.execute(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }
}
