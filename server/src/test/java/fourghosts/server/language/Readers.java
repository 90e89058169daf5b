package fourghosts.server.language;

import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.source.Lines;
import fourghosts.server.sandbox.commands.Commands;
import java.util.Objects;

/** Reads code with the game's real commands. */
final class Readers {
    static final ScriptReader READER = new ScriptReader(Commands.forReader());

    private Readers() {}

    static Script script(String code) {
        Reading reading = READER.read(code);
        if (reading instanceof Script script) {
            return script;
        }
        throw new AssertionError(code + "\n" + reading);
    }

    static Problem problem(String code) {
        if (READER.read(code) instanceof Reading.Unreadable unreadable) {
            return unreadable.problem();
        }
        throw new AssertionError("This parses: " + code);
    }

    /** The code with ⟦ and ⟧ around what a problem underlines. */
    static String underlined(String code, Problem problem) {
        Lines lines = new Lines(code);
        int start = lines.offset(Objects.requireNonNull(problem.line()), Objects.requireNonNull(problem.column()));
        int end = lines.offset(Objects.requireNonNull(problem.endLine()), Objects.requireNonNull(problem.endColumn()));
        return new StringBuilder(code).insert(end, '⟧').insert(start, '⟦').toString();
    }

    /** Makes a fix's edits as the editor does. */
    static String fixed(String code, Fix fix) {
        Lines lines = new Lines(code);
        StringBuilder fixed = new StringBuilder(code);
        for (int i = fix.edits().size() - 1; i >= 0; i--) {
            Fix.Edit edit = fix.edits().get(i);
            fixed.replace(
                    lines.offset(edit.line(), edit.column()),
                    lines.offset(edit.endLine(), edit.endColumn()),
                    edit.text());
        }
        return fixed.toString();
    }
}
