package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.world.World;
import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.server.sandbox.Sandboxes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every {@link Example} in the real sandbox. */
class ExamplesTest {
    private static final Pattern FOREIGN_WORDING = Pattern.compile(
            "(?i)error|exception|token|expected|illegal|invalid|operand|identifier|java\\b|graal|\\beof\\b");

    static Stream<Example> examples() {
        return Example.all();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void theMistakeIsNamedUnderlinedAndMended(Example example) {
        Problem problem = firstProblem(example.code()).orElseThrow();

        assertThat(problem.message()).matches(pattern(example.key()));
        assertThat(example.key()).startsWith(problem.kind() + ".");
        assertThat(Readers.underlined(example.code(), problem)).isEqualTo(example.underlined());
        Fix fix = problem.fix();
        assertThat(fix == null ? null : Readers.fixed(example.code(), fix).stripTrailing())
                .isEqualTo(example.fixed());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void fixAfterFixLeadsToCodeThatRuns(Example example) {
        String code = example.code();
        Optional<Problem> problem = firstProblem(code);
        for (int clicks = 0; clicks < 3 && problem.map(Problem::fix).isPresent(); clicks++) {
            code = Readers.fixed(code, problem.map(Problem::fix).orElseThrow());
            problem = firstProblem(code);
        }

        assertThat(problem.isEmpty()).as("%s%n%s", code, problem).isEqualTo(example.fixed() != null);
    }

    @Test
    void everyMessageHasAnExample() {
        List<String> labels = examples()
                .flatMap(example -> firstProblem(example.code()).map(Problem::fix).map(Fix::label).stream())
                .toList();
        Set<String> untriggered = new TreeSet<>(Messages.LANGUAGE.keys());

        examples().map(Example::key).forEach(untriggered::remove);
        untriggered.removeIf(key ->
                key.startsWith("fix.") && labels.stream().anyMatch(pattern(key).asMatchPredicate()));

        assertThat(untriggered).isEmpty();
    }

    @Test
    void everyMessageIsAtMostTwoShortPlainSentences() {
        for (String key : Messages.LANGUAGE.keys()) {
            String message = Messages.LANGUAGE.text(key, "a", "b", "c");

            assertThat(message.split("(?<=[.?!])\\s+")).as(key).hasSizeLessThanOrEqualTo(2);
            assertThat(message).as(key).hasSizeLessThanOrEqualTo(125).doesNotContainPattern(FOREIGN_WORDING);
        }
    }

    @Test
    void movesBeforeAMistakeStillPlay() {
        ScriptResult.Played played = run("left(2) right(1)\nlefft(3)").played().get(0);

        assertThat(played.recording().ticks()).isEqualTo(3);
        assertThat(played.failure())
                .extracting(Problem::message)
                .isEqualTo("There is no command called lefft. Did you mean left?");
    }

    /** Matches a message of the catalogue, whatever its values. */
    static Pattern pattern(String key) {
        return Pattern.compile(
                Pattern.quote(Messages.LANGUAGE.text(key, "§", "§", "§")).replace("§", "\\E.+\\Q"));
    }

    /** The error, or else the first warning. A loop that is mended into an endless one is fine. */
    static Optional<Problem> firstProblem(String code) {
        ScriptResult result = run(code);
        return Optional.ofNullable(result.played().get(0).failure())
                .filter(failure -> failure.kind() != Problem.Kind.TICKS)
                .or(() -> result.warnings().stream().findFirst());
    }

    private static ScriptResult run(String code) {
        return Sandboxes.usual().runner().run(Sandboxes.job(code, World.classic()));
    }
}
