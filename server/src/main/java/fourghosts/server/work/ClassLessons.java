package fourghosts.server.work;

import fourghosts.lessons.Course;
import fourghosts.server.account.Access;
import fourghosts.server.account.Account;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.assignment.Terms;
import fourghosts.server.classes.Classes;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.course.LessonGrant;
import fourghosts.server.course.LessonPolicy;
import fourghosts.server.run.AttemptListener;
import fourghosts.server.run.Run;
import fourghosts.server.run.RunRequest;
import io.javalin.http.Context;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives each account its lessons on its class's terms, and records what a learner does in them. */
public final class ClassLessons implements LessonAccess, AttemptListener {
    /** The query parameter that names the assignment whose terms a teacher is trying out. */
    public static final String PREVIEW = "preview";

    private static final String VERSION = "lessonVersion";
    private static final Pattern LESSON_ID = Pattern.compile("\\P{Cc}{1,200}");

    private final LessonAccess forVisitors;
    private final Catalogue catalogue;
    private final Assignments assignments;
    private final Classes classes;
    private final WorkBook book;
    private final Attempts attempts;
    private final LessonPanels panels;

    public ClassLessons(
            Course course,
            Catalogue catalogue,
            Assignments assignments,
            Classes classes,
            WorkBook book,
            Attempts attempts,
            LessonPanels panels) {
        forVisitors = LessonAccess.open(course);
        this.catalogue = catalogue;
        this.assignments = assignments;
        this.classes = classes;
        this.book = book;
        this.attempts = attempts;
        this.panels = panels;
    }

    @Override
    public Optional<LessonGrant> find(Context ctx, String id) {
        Account account = Access.find(ctx).orElse(null);
        if (account == null || !LESSON_ID.matcher(id).matches()) {
            return forVisitors.find(ctx, id);
        }
        String classId = account.classId();
        if (classId == null) {
            LessonPolicy policy = previewed(ctx).map(Assignment::policy).orElse(LessonPolicy.OPEN);
            return catalogue.forTeacher(account.id(), id).map(edition -> grant(edition, policy));
        }
        Terms terms = assignments.terms(account.id(), classId, id);
        return catalogue.forLearner(account.id(), id, terms).map(edition -> {
            ctx.attribute(VERSION, edition.version());
            return grant(edition, terms.policyIn(edition.lesson()));
        });
    }

    @Override
    public void attempted(Context ctx, LessonGrant grant, RunRequest request, Run run) {
        key(ctx, grant).ifPresent(key -> {
            // A wrong answer is shown the right one, so a round of questions is never mere practice.
            if (grant.lesson().quiz() != null) {
                attempts.addRound(key, ctx.attribute(VERSION), request, run);
            } else if (!request.practice()) {
                attempts.add(key, ctx.attribute(VERSION), request, run);
            }
        });
    }

    @Override
    public void hintShown(Context ctx, LessonGrant grant, int number) {
        key(ctx, grant).ifPresent(key -> book.noteHint(key, number));
    }

    @Override
    public void solverHintShown(Context ctx, LessonGrant grant) {
        key(ctx, grant).ifPresent(book::noteSolverHint);
    }

    @Override
    public Optional<Progress> progress(Context ctx) {
        return learner(ctx).map(learner -> {
            List<Work> all = book.of(learner.id());
            return new Progress(
                    all.stream()
                            .filter(work -> work.stars() > 0)
                            .collect(Collectors.toMap(work -> work.key().lessonId(), Work::stars)),
                    all.stream()
                            .max(Comparator.comparing(Work::workedAt, Comparator.nullsFirst(Comparator.naturalOrder())))
                            .map(work -> work.key().lessonId())
                            .orElse(null));
        });
    }

    @Override
    public Optional<PageScript> pageScript(Context ctx, LessonGrant grant) {
        return Access.find(ctx)
                .map(account -> new PageScript(
                        "class-lesson", panels.of(account, grant.lesson().id(), previewed(ctx))));
    }

    /** A share is public and holds its world, so there are none of an exercise or a variant. */
    private static LessonGrant grant(Catalogue.Edition edition, LessonPolicy policy) {
        boolean sharing = policy.sharing() && edition.version() == null;
        return new LessonGrant(
                edition.lesson(), new LessonPolicy(policy.hints(), policy.livePath(), policy.solution(), sharing));
    }

    /** The assignment that a teacher is seeing as a learner would. */
    private Optional<Assignment> previewed(Context ctx) {
        return Access.find(ctx).filter(account -> !account.isLearner()).flatMap(teacher -> Optional.ofNullable(
                        ctx.queryParam(PREVIEW))
                .filter(id -> id.matches("\\w+"))
                .flatMap(assignments::find)
                .filter(assignment ->
                        classes.findTaught(assignment.classId(), teacher.id()).isPresent()));
    }

    private static Optional<WorkKey> key(Context ctx, LessonGrant grant) {
        return learner(ctx)
                .map(learner -> new WorkKey(learner.id(), grant.lesson().id()));
    }

    private static Optional<Account> learner(Context ctx) {
        return Access.find(ctx).filter(Account::isLearner);
    }
}
