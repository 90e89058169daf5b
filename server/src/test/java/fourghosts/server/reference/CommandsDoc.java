package fourghosts.server.reference;

import java.util.List;

/** Writes the reference as the Markdown of docs/commands.md. */
final class CommandsDoc {
    private static final String INTRODUCTION = """
      # Script commands

      <!-- Made from the server's reference/commands.yaml. ReferenceTest says how to bring it up to date. -->

      Scripts are modern JavaScript with one extension: after a call, the next statement may follow on the same line
      without a semicolon, as in `left(5) up(6)`. A script runs in step with the game and stops when the game ends. It may
      reuse any of these names for a variable or function of its own. A lesson can leave out commands and hide fields.

      In a place, x counts from the left and y counts down from the top, both from 0. The examples start on the classic
      maze. The limits are in [sandbox.md](sandbox.md), and a running server shows this page at `/reference`.
      """;

    private CommandsDoc() {}

    static String of(Reference reference) {
        var page = new StringBuilder(INTRODUCTION);
        reference.byGroup().forEach((group, commands) -> append(page, group, commands));
        return page.append("\n## A whole bot\n\nThis program clears the classic maze.\n\n")
                .append(fenced("js", reference.bot()))
                .toString();
    }

    private static void append(StringBuilder page, String group, List<CommandDescription> commands) {
        page.append("\n## ").append(group).append('\n');
        for (CommandDescription command : commands) {
            page.append("\n### `").append(command.signature()).append("`\n\n").append(command.summary());
            if (command.details() != null) {
                page.append('\n').append(command.details());
            }
            var example = new StringBuilder(command.example());
            command.prints().forEach(line -> example.append("\n// prints ").append(line));
            page.append("\n\n").append(fenced("js", example.toString()));
        }
    }

    private static String fenced(String language, String code) {
        return "```" + language + "\n" + code + "\n```\n";
    }
}
