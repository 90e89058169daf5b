package fourghosts.engine.solver;

import fourghosts.engine.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes moves as a script that a learner can read. */
public final class ScriptWriter {
    private static final int SHORT_SCRIPT = 16;
    private static final int COMMANDS_PER_LINE = 6;
    private static final int LONGEST_LOOP_BODY = 12;
    private static final int INDENT = 2;

    /** Commands that come so many times in a row. */
    private record Repeat(List<Command> body, int times) {
        int commandsSaved() {
            return body.size() * (times - 1);
        }
    }

    private final Function<Command, String> spelling;

    /** A writer that types each command in its own way; {@link Command#code} is the usual one. */
    public ScriptWriter(Function<Command, String> spelling) {
        this.spelling = spelling;
    }

    /** {@link #withoutLoops}, in the usual spelling. */
    public static String plain(List<Move> moves) {
        return new ScriptWriter(Command::code).withoutLoops(moves);
    }

    /** Move commands only: one on each line, or several in a long script. */
    public String withoutLoops(List<Move> moves) {
        List<Command> commands = Command.of(moves);
        return lines(commands, perLine(commands));
    }

    /** With a loop wherever the same commands come several times in a row. */
    public String withLoops(List<Move> moves) {
        List<Command> commands = Command.of(moves);
        int perLine = perLine(commands);
        var script = new StringBuilder();
        var pending = new ArrayList<Command>();
        int at = 0;
        while (at < commands.size()) {
            Repeat repeat = bestRepeat(commands.subList(at, commands.size()));
            if (repeat.times() == 1) {
                pending.addAll(repeat.body());
            } else {
                script.append(lines(pending, perLine));
                script.append(loop(repeat.times(), lines(repeat.body(), perLine)));
                pending.clear();
            }
            at += repeat.body().size() * repeat.times();
        }
        return script.append(lines(pending, perLine)).toString();
    }

    /** A loop that runs some lines so many times. */
    public static String loop(int times, String body) {
        return block("for (let i = 0; i < " + times + "; i++)", body);
    }

    /** A function, without a call to it. */
    public static String function(String name, String body) {
        return block("function " + name + "()", body);
    }

    private static String block(String head, String body) {
        return head + " {\n" + body.indent(INDENT) + "}\n";
    }

    private static Repeat bestRepeat(List<Command> commands) {
        var best = new Repeat(commands.subList(0, 1), 1);
        for (int length = 2; length <= Math.min(LONGEST_LOOP_BODY, commands.size() / 2); length++) {
            int end = length;
            while (end < commands.size() && commands.get(end).equals(commands.get(end - length))) {
                end++;
            }
            var repeat = new Repeat(commands.subList(0, length), end / length);
            if (repeat.commandsSaved() > best.commandsSaved()) {
                best = repeat;
            }
        }
        return best;
    }

    private static int perLine(List<Command> commands) {
        return commands.size() <= SHORT_SCRIPT ? 1 : COMMANDS_PER_LINE;
    }

    private String lines(List<Command> commands, int perLine) {
        var text = new StringBuilder();
        for (int from = 0; from < commands.size(); from += perLine) {
            text.append(commands.subList(from, Math.min(commands.size(), from + perLine)).stream()
                    .map(spelling)
                    .collect(Collectors.joining("; ", "", ";\n")));
        }
        return text.toString();
    }
}
