package fourghosts.server.classmap;

import fourghosts.lessons.Lesson;
import fourghosts.lessons.TaskKind;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Problem;
import fourghosts.server.classes.Learner;
import fourghosts.server.classmap.ClassMap.Example;
import fourghosts.server.classmap.ClassMap.Group;
import fourghosts.server.classmap.ClassMap.Member;
import fourghosts.server.classmap.ClassMap.People;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.run.Result;
import fourghosts.server.run.Run;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.WorkKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a class stands in one lesson, from which its map is drawn.
 *
 * @param lesson null if it has been deleted or is another teacher's
 * @param learners those who were given the lesson or have run it
 * @param attempts the latest, by learner
 */
record Survey(String lessonId, @Nullable Lesson lesson, List<Learner> learners, Map<String, Attempt> attempts) {
    /** A longer game takes its turn with other heavy work. */
    private static final int LIGHT_TICKS = 2000;

    /** Costs no replay, so that a page can ask often. */
    String stamp() {
        List<Object> parts = new ArrayList<>();
        if (lesson != null) {
            parts.addAll(List.of(
                    lesson.world().toMap().toString(),
                    lesson.checklist().items().toString()));
        }
        for (Learner learner : learners) {
            Attempt attempt = attempts.get(learner.id());
            parts.add(learner.id() + learner.name());
            if (attempt != null) {
                parts.addAll(List.of(
                        attempt.id(),
                        attempt.run().result(),
                        Arrays.hashCode(attempt.run().replay())));
            }
        }
        return Integer.toHexString(parts.hashCode());
    }

    ClassMap map(boolean projected, HeavyQueue heavy) {
        var mazes = new MapMazes(lesson);
        var causes = new Causes(lesson);
        List<Latest> runs = new ArrayList<>();
        List<Member> waiting = new ArrayList<>();
        for (Learner learner : learners) {
            Attempt attempt = attempts.get(learner.id());
            if (attempt == null) {
                waiting.add(member(learner));
            } else {
                Run run = attempt.run().open();
                MapMazes.Place place = mazes.place(run);
                Supplier<Trace> tracing = () -> Trace.of(run.replay(), place.mirrored());
                Trace trace = run.replay().recording().ticks() > LIGHT_TICKS ? heavy.resume(tracing) : tracing.get();
                runs.add(new Latest(learner, attempt, place, trace, causes.of(run, attempt.code(), trace)));
            }
        }
        People idle = projected ? null : new People(waiting, null);
        return new ClassMap(
                stamp(),
                hasRoutes() ? mazes.shown() : List.of(),
                notes(runs),
                Grouping.of(runs).stream().map(bunch -> group(bunch, projected)).toList(),
                waiting.isEmpty()
                        ? null
                        : new Group(
                                waiting.size(), "with no run yet", null, Cause.Kind.WAITING, null, List.of(), idle));
    }

    private boolean hasRoutes() {
        return lesson == null || lesson.kind() != TaskKind.PREDICT;
    }

    private List<String> notes(List<Latest> runs) {
        if (!hasRoutes()) {
            return List.of(
                    "Each learner gets different questions, so there are no routes. The groups show the first question missed.");
        }
        List<String> notes = new ArrayList<>();
        if (lesson != null && !lesson.permissions().steerable().isEmpty()) {
            notes.add("The routes are those of the learners' ghosts. Each mark is where Pac-Man ended.");
        }
        if (runs.stream().anyMatch(run -> run.place().mirrored())) {
            notes.add("Mirrored variants are flipped back, and their places are given as on this maze.");
        }
        if (runs.stream().anyMatch(run -> run.place().varied())) {
            notes.add("Some learners had another start or flag. The flags shown are the lesson's.");
        }
        if (runs.stream().anyMatch(run -> run.cause().inHiddenWorld())) {
            notes.add("A run that only a hidden world beats is drawn as it went in that world.");
        }
        return notes;
    }

    private Group group(Grouping.Bunch bunch, boolean projected) {
        Cause cause = bunch.cause();
        List<Latest> runs = bunch.runs();
        List<Member> members = runs.stream().map(run -> member(run.learner())).toList();
        return new Group(
                runs.size(),
                cause.words(),
                cause.advice(),
                cause.kind(),
                cause.ghost(),
                hasRoutes() ? Layers.of(runs, projected) : List.of(),
                projected ? null : new People(members, example(runs)));
    }

    /** The shortest code, from the lesson's own world if any is. */
    private Example example(List<Latest> runs) {
        Latest run = Collections.min(
                runs,
                Comparator.comparing((Latest each) -> each.place().mirrored())
                        .thenComparing(each -> each.place().varied())
                        .thenComparing(each -> each.attempt().code().length()));
        Attempt attempt = run.attempt();
        Result result = attempt.result();
        Verdict verdict = Objects.requireNonNull(result.verdict());
        Problem failure = result.failure();
        Member who = member(run.learner());
        return new Example(
                new Member(who.name(), who.path() + "?attempt=" + attempt.id()),
                verdict.summary() + (verdict.feedback() == null ? "" : " " + verdict.feedback()),
                attempt.code(),
                failure == null ? null : failure.line(),
                run.place().mirrored());
    }

    private Member member(Learner learner) {
        return new Member(learner.name(), new WorkKey(learner.id(), lessonId).reviewPath(learner.classId()));
    }
}
