package fourghosts.server.language;

import fourghosts.server.language.finding.Command;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Parsing;
import fourghosts.server.language.syntax.Diagnosis;
import fourghosts.server.language.tree.Outline;
import java.util.List;

/** Reads learners' code. Immutable and thread-safe: make one and keep it. */
public final class ScriptReader {
    private final Vocabulary vocabulary;

    /** Takes every built-in command, the most commonly used first. */
    public ScriptReader(List<Command> commands) {
        vocabulary = new Vocabulary(commands);
    }

    public Reading read(String text) {
        Code code = new Code(text);
        Parsing parsing = Parsing.of(code);
        if (parsing instanceof Parsing.Failed failure) {
            return unreadable(code, Diagnosis.of(code, failure, vocabulary));
        }
        Parsing.Parsed parsed = (Parsing.Parsed) parsing;
        try {
            return new Script(code, parsed.separated(), Outline.of(code, parsed, vocabulary), vocabulary);
        } catch (StackOverflowError e) {
            // A sum of thousands of terms parses in a loop, but its tree is that many levels deep.
            return unreadable(code, Diagnosis.tooDeep(code));
        }
    }

    private static Reading unreadable(Code code, Finding finding) {
        return new Reading.Unreadable(new Wording(code).problem(finding));
    }
}
