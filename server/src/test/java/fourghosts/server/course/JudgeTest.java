package fourghosts.server.course;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.world.World;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Judgement;
import fourghosts.lessons.judge.NoSuchDemoException;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.predict.Round;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.server.sandbox.Sandboxes;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The judge, with the real sandbox playing the scripts. */
class JudgeTest {
    private final Lesson vectors = Course.builtIn().find("ghost-vectors").orElseThrow();

    @Test
    void passingBringsStarsTheSolutionAndTheTicksOfEachGoal() {
        Verdict verdict = verdict(vectors, "pac_game() left(5) up(6) right(10)");
        assertThat(verdict.stars()).isEqualTo(3);
        assertThat(verdict.solution()).contains("right(10)");
        assertThat(verdict.checklist()).extracting(Verdict.Item::metAt).containsExactly(20, 32);
        assertThat(verdict.moments()).containsExactly("moment-1", "moment-2", "moment-3");
    }

    @Test
    void aSlowerLongerSolutionPassesWithFewerStars() {
        Verdict verdict = verdict(vectors, "left(5) wait(2) up(6) right(10)");
        assertThat(verdict.passed()).isTrue();
        assertThat(verdict.stars()).isEqualTo(1);
        assertThat(verdict.summary()).contains("For another star");
    }

    @Test
    void theLearnersOwnVariantOfAMistakeGetsItsFeedbackAndNoSolution() {
        Verdict verdict = verdict(vectors, "left(5) up(6) right(2) right(5)");
        assertThat(verdict.summary()).isEqualTo("Pac-Man did not reach (18, 11). He stopped on (16, 11).");
        assertThat(verdict.feedback()).contains("x is only 16");
        assertThat(verdict.solution()).isNull();
        assertThat(verdict.stars()).isZero();
    }

    @Test
    void anErrorFailsARunThatHadMetEveryGoal() {
        Verdict verdict = verdict(vectors, "left(5) up(6) right(10) wait(4) oops()");
        assertThat(verdict.checklist()).allMatch(Verdict.Item::met);
        assertThat(verdict.passed()).isFalse();
    }

    @Test
    void aCommandThatTheLessonDoesNotAllowIsAnError() {
        Judgement judgement = judge(vectors, Submission.of("go(towards([18, 11]))"));
        assertThat(judgement.failure()).extracting(Problem::message).asString().contains("towards");
    }

    @Test
    void theWorldThatBeatsTheCodeIsTheOneShown() {
        Lesson halls = SampleLessons.get("write");
        Judgement judgement = judge(halls, Submission.of("right(6)"));
        Verdict verdict = requireNonNull(judgement.verdict());
        assertThat(judgement.replay().world()).isEqualTo(halls.worlds().hidden().get(0));
        assertThat(verdict.worlds())
                .extracting(Verdict.WorldVerdict::passed)
                .containsExactly(true, false, false, false, false);
        assertThat(verdict.feedback()).startsWith("This hall is longer");
    }

    @Test
    void previewsAndDemosAreNotAttempts() {
        Judgement preview = judge(vectors, new Submission("left(5) up(6) right(10)", true, 0, null));
        Judgement demo = judge(vectors, new Submission("up(9)", false, 0, "moment-1"));
        assertThat(List.of(preview, demo)).allMatch(each -> each.verdict() == null && !each.isAttempt());
        assertThat(demo.replay().end().pac()).hasToString("(12, 11)");
        assertThatThrownBy(() -> judge(SampleLessons.get("catch"), new Submission("", false, 0, "moment-1")))
                .isInstanceOf(NoSuchDemoException.class);
    }

    @Test
    void anOrderLessonTakesOnlyItsOwnLines() {
        Verdict verdict = verdict(SampleLessons.get("order"), "right(2) down(1) right(2) down(1)");
        assertThat(verdict.summary()).contains("just the lines that you were given");
    }

    @Test
    void aBrainCannotCopyTheTrueAimOrMovePacMan() {
        Lesson ghost = SampleLessons.get("ghost");
        assertThat(verdict(ghost, "ghost_brain('blinky', (state) => state.me.aim)")
                        .passed())
                .isFalse();
        assertThat(verdict(ghost, ghost.solution().text() + "left()").passed()).isFalse();
    }

    @Test
    void aMysteryGhostShowsItsMovesButNeverItsAim() {
        Lesson mystery = SampleLessons.get("mystery");
        Judgement experiment = judge(mystery, Submission.of("left(3) // ghost_brain comes later"));
        assertThat(experiment.replay().frames())
                .allSatisfy(frame -> assertThat(frame.ghosts().get(0).aim()).isNull());
        assertThat(verdict(mystery, "ghost_brain('clyde', (state) => state.pac)")
                        .summary())
                .matches("At tick \\d+ your Clyde goes \\w+, but the mystery ghost goes \\w+\\.");
    }

    @Test
    void aRoundIsMarkedAnswerByAnswerAndOnlyByItsOwnNumber() {
        Lesson predict = SampleLessons.get("predict");
        Round round = requireNonNull(predict.quiz()).round(7);
        Judgement first = judge(
                predict, new Submission("answer(['" + round.questions().get(0).answer() + "'])", false, 7, null));
        assertThat(first.isAttempt()).isFalse();
        assertThat(requireNonNull(first.verdict()).checklist())
                .extracting(Verdict.Item::met)
                .containsExactly(true, false, false, false, false);
        assertThat(judge(predict, new Submission(round.solution(), false, 7, null))
                        .verdict())
                .returns(3, Verdict::stars);
        assertThat(judge(predict, new Submission(round.solution(), false, 8, null))
                        .verdict())
                .returns(false, Verdict::passed);
        assertThat(verdict(predict, "").passed()).isFalse();
    }

    @Test
    void aRunnerCannotForgeAWorldOrSteerAGhost() {
        Recording steered = Recording.builder()
                .aim(GhostName.BLINKY, 0, 0)
                .move(Move.LEFT, 1)
                .build();
        ScriptRunner forger = job -> new ScriptResult(
                List.of(new ScriptResult.Played(World.classic(), steered, null)), List.of(), CodeShape.EMPTY);
        Judgement judgement = Judge.judge(vectors, Submission.of(""), forger);
        assertThat(judgement.replay().world()).isEqualTo(vectors.world());
        assertThat(judgement.replay().recording().aims()).isEmpty();
    }

    private static Verdict verdict(Lesson lesson, String code) {
        return requireNonNull(judge(lesson, Submission.of(code)).verdict());
    }

    private static Judgement judge(Lesson lesson, Submission submission) {
        return Judge.judge(lesson, submission, Sandboxes.usual().runner());
    }
}
