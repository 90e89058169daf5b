package fourghosts.lessons.judge;

import static fourghosts.lessons.fact.Counts.count;

import fourghosts.lessons.Lesson;
import fourghosts.lessons.Moment;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.goal.Objective;
import fourghosts.lessons.goal.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Judges code in the shown world and every hidden one. */
final class CodeJudge {
    private final Lesson lesson;
    private final Stage stage;

    CodeJudge(Lesson lesson, Stage stage) {
        this.lesson = lesson;
        this.stage = stage;
    }

    static List<String> goalTexts(Lesson lesson) {
        List<String> texts = new ArrayList<>(
                lesson.checklist().goals().stream().map(Objective::text).toList());
        if (!lesson.worlds().hidden().isEmpty()) {
            texts.add(hiddenGoal(lesson.worlds().hidden().size()));
        }
        return texts;
    }

    Optional<Facts> factsOfFailure(String code) {
        return firstFailure(assess(stage.learners(code, lesson.worlds().all()))).map(Assessment::facts);
    }

    Judgement judge(String code) {
        Stage.Performance performance = stage.learners(code, lesson.worlds().all());
        List<Assessment> all = assess(performance);
        Assessment shown = firstFailure(all).orElse(all.get(0));
        return new Judgement(
                shown.run.replay(),
                shown.run.failure(),
                performance.warnings(),
                lesson.checklist().items(),
                verdict(shown, all));
    }

    private List<Assessment> assess(Stage.Performance performance) {
        Reference reference = new LessonReference(stage, lesson.worlds().all());
        List<Assessment> all = new ArrayList<>();
        for (Run run : performance.runs()) {
            all.add(new Assessment(run, !all.isEmpty(), lesson.checklist(), reference));
        }
        return all;
    }

    private static Optional<Assessment> firstFailure(List<Assessment> all) {
        return all.stream().filter(each -> !each.passed()).findFirst();
    }

    private Verdict verdict(Assessment shown, List<Assessment> all) {
        boolean passed = shown.passed();
        List<Verdict.Item> starGoals =
                passed ? lesson.checklist().stars().stream().map(shown::examine).toList() : List.of();
        List<Verdict.Item> missed =
                starGoals.stream().filter(item -> !item.met()).toList();
        List<Verdict.Item> checklist = new ArrayList<>(shown.checklist());
        if (all.size() > 1) {
            checklist.add(hiddenItem(shown, all.subList(1, all.size())));
        }
        return new Verdict(
                passed,
                passed ? Verdict.MAX_STARS - missed.size() : 0,
                passed ? praise(missed, all.size()) : shortfall(shown),
                passed ? null : lesson.feedback(shown.facts()).orElse(null),
                List.copyOf(checklist),
                starGoals,
                all.size() > 1 ? all.stream().map(CodeJudge::worldVerdict).toList() : List.of(),
                shown.hidden ? List.of() : momentsIn(shown.run),
                false,
                passed ? lesson.solution().text() : null);
    }

    private static String praise(List<Verdict.Item> missedStars, int worlds) {
        String met = worlds > 1 ? "Every goal is met, in all " + worlds + " worlds." : "Every goal is met.";
        return missedStars.isEmpty()
                ? met
                : met + " For another star: " + missedStars.get(0).text() + ".";
    }

    private static String shortfall(Assessment shown) {
        return shown.hidden
                ? "It works in the first world, but this hidden one beats it. " + shown.summary()
                : shown.summary();
    }

    private static String hiddenGoal(int worlds) {
        return "Do the same in " + count(worlds, "hidden world");
    }

    private static Verdict.Item hiddenItem(Assessment shown, List<Assessment> hidden) {
        String text = hiddenGoal(hidden.size());
        if (shown.passed()) {
            return new Verdict.Item(text, true, shown.run.lastTick(), null);
        }
        long passed = hidden.stream().filter(Assessment::passed).count();
        String detail = "It works in " + passed + " of the " + hidden.size() + ".";
        return new Verdict.Item(text, false, null, shown.hidden ? detail : null);
    }

    private static Verdict.WorldVerdict worldVerdict(Assessment each) {
        // Only the world on show has its figures told; the others stay hidden.
        String summary = each.passed() ? "Every goal is met." : "The goal is not met.";
        return new Verdict.WorldVerdict(each.passed(), each.hidden, each.run.outcome(), summary);
    }

    private List<String> momentsIn(Run run) {
        Facts facts = Facts.of(run, Map.of());
        return lesson.guide().moments().stream()
                .filter(moment -> moment.claim().facts().namesFacts()
                        && !moment.claim().world().exists())
                .filter(moment -> moment.claim().facts().holds(facts))
                .filter(moment -> lesson.demo(moment.claim()).world().equals(lesson.world()))
                .map(Moment::id)
                .toList();
    }
}
