package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Lines;
import fourghosts.server.language.source.Separated;
import java.util.List;
import java.util.stream.Stream;

/** What must hold for any text at all, shared by the property tests and the fuzzer. */
final class Promises {
    private Promises() {}

    static void check(String code) {
        Reading reading = Readers.READER.read(code);
        if (reading instanceof Script script) {
            checkOnlySemicolonsChange(code, script.source());
            script.warnings().forEach(warning -> checkPlaces(code, warning));
        } else if (reading instanceof Reading.Unreadable unreadable) {
            checkPlaces(code, unreadable.problem());
        }
    }

    /** Whether code parses with no help from the separator. */
    static boolean isJavaScript(String code) {
        return Readers.READER.read(code) instanceof Script script
                && script.source().equals(code);
    }

    /** Asks the separator itself, which the reader would not even consult for valid code. */
    static void checkLeftAlone(String javaScript) {
        assertThat(Separated.of(new Code(javaScript)).source()).isEqualTo(javaScript);
    }

    private static void checkOnlySemicolonsChange(String code, String source) {
        assertThat(source.replaceAll("[; ]", "")).isEqualTo(code.replaceAll("[; ]", ""));
    }

    private static void checkPlaces(String code, Problem problem) {
        assertThat(problem.line()).as(code).isNotNull();
        assertThat(Readers.underlined(code, problem)).hasSize(code.length() + 2);
        Fix fix = problem.fix();
        if (fix != null) {
            Lines lines = new Lines(code);
            List<Integer> offsets = fix.edits().stream()
                    .flatMap(e ->
                            Stream.of(lines.offset(e.line(), e.column()), lines.offset(e.endLine(), e.endColumn())))
                    .toList();
            assertThat(offsets).as(code).isNotEmpty().isSorted();
        }
    }
}
