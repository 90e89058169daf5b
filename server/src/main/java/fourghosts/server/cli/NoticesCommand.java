package fourghosts.server.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "notices", description = "Print the third-party software in this jar, with its licences and notices.")
final class NoticesCommand implements Callable<Integer> {
    /** The build writes the first two, and joins the libraries' own files into the rest. */
    private static final List<String> PARTS = List.of(
            "/notices/java.txt",
            "/web/notices.txt",
            "/META-INF/NOTICE",
            "/META-INF/NOTICE.txt",
            "/META-INF/LICENSE",
            "/META-INF/LICENSE.txt");

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        for (String part : PARTS) {
            spec.commandLine().getOut().println(IOUtils.resourceToString(part, StandardCharsets.UTF_8));
        }
        return 0;
    }
}
