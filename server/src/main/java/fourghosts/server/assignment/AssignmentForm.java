package fourghosts.server.assignment;

import fourghosts.server.account.Form;
import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.Tokens;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.course.LessonPolicy;
import java.time.Instant;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The form that makes or changes an assignment.
 *
 * @param existing null for a new one
 */
public record AssignmentForm(
        SchoolClass schoolClass, @Nullable Assignment existing, List<Catalogue.Entry> lessons, List<Learner> learners) {
    static final LocalTime END_OF_DAY = LocalTime.of(23, 59);

    public Map<String, List<Catalogue.Entry>> chapters() {
        return byChapter(lessons);
    }

    public boolean offersVariants() {
        return lessons.stream().anyMatch(Catalogue.Entry::hasVariants);
    }

    /** The fields as they stand before anything is typed. */
    Form untouched(List<String> tickedLessons) {
        Assignment shown = existing == null ? Assignment.of(schoolClass.id(), "", tickedLessons) : existing;
        ClassTime time = ClassTime.of(schoolClass);
        Set<String> chosen = shown.learnerIds();
        LessonPolicy policy = shown.policy();
        Map<String, List<String>> fields = new HashMap<>();
        fields.put("title", List.of(shown.title()));
        fields.put("lesson", shown.lessonIds());
        fields.put("for", List.of(chosen == null ? "class" : "some"));
        fields.put("learner", chosen == null ? List.of() : List.copyOf(chosen));
        Optional.ofNullable(shown.opensAt()).ifPresent(at -> fields.putAll(time.fields("opens", at)));
        Optional.ofNullable(shown.dueAt()).ifPresent(at -> fields.putAll(time.fields("due", at)));
        Map.of(
                        "hints", policy.hints(),
                        "livePath", policy.livePath(),
                        "solution", policy.solution(),
                        "sharing", policy.sharing(),
                        "variants", shown.variants())
                .forEach((name, on) -> fields.put(name, on ? List.of("on") : List.of()));
        return new Form(fields, null, null);
    }

    /** What was typed, or a {@link Refusal} that says what to mend. */
    Assignment read(Form form) {
        List<Catalogue.Entry> chosen = chosenLessons(form);
        ClassTime time = ClassTime.of(schoolClass);
        Instant opensAt = time.read(form, "opens", LocalTime.MIDNIGHT).orElse(null);
        Instant dueAt = time.read(form, "due", END_OF_DAY).orElse(null);
        if (opensAt != null && dueAt != null && !dueAt.isAfter(opensAt)) {
            throw new Refusal("It would be due before it opens. Change one of the two times.");
        }
        String title = Names.tidy(form.value("title"));
        return new Assignment(
                existing == null ? Tokens.id() : existing.id(),
                schoolClass.id(),
                title.isEmpty() ? titleFor(chosen) : Names.required(title),
                chosen.stream().map(Catalogue.Entry::id).toList(),
                form.value("for").equals("some") ? chosenLearners(form) : null,
                opensAt,
                dueAt,
                new LessonPolicy(form.has("hints"), form.has("livePath"), form.has("solution"), form.has("sharing")),
                form.has("variants") && chosen.stream().anyMatch(Catalogue.Entry::hasVariants),
                existing == null ? Map.of() : existing.extensions());
    }

    /** A lesson that is in the assignment already may stay, whatever has become of it. */
    public boolean mayChoose(Catalogue.Entry lesson) {
        return lesson.obstacle() == null
                || (existing != null && existing.lessonIds().contains(lesson.id()));
    }

    private List<Catalogue.Entry> chosenLessons(Form form) {
        List<Catalogue.Entry> chosen = lessons.stream()
                .filter(lesson -> form.has("lesson", lesson.id()))
                .toList();
        if (chosen.size()
                < Set.copyOf(form.typed().getOrDefault("lesson", List.of())).size()) {
            throw new Refusal("One of those lessons is no longer there. Check the ticks, then try again.");
        }
        if (chosen.isEmpty()) {
            throw new Refusal("Tick at least one lesson or chapter.");
        }
        for (Catalogue.Entry lesson : chosen) {
            if (!mayChoose(lesson)) {
                throw new Refusal("“" + lesson.title() + "” cannot be assigned yet. " + lesson.obstacle());
            }
        }
        return chosen;
    }

    private Set<String> chosenLearners(Form form) {
        Set<String> chosen = learners.stream()
                .map(Learner::id)
                .filter(id -> form.has("learner", id))
                .collect(Collectors.toSet());
        if (chosen.isEmpty()) {
            throw new Refusal("Tick at least one learner, or choose the whole class.");
        }
        return chosen;
    }

    private String titleFor(List<Catalogue.Entry> chosen) {
        Catalogue.Entry first = chosen.get(0);
        if (chosen.size() == 1) {
            return first.title();
        }
        Map<String, List<Catalogue.Entry>> touched = byChapter(chosen);
        if (touched.entrySet().stream()
                .allMatch(chapter -> chapter.getValue().equals(chapters().get(chapter.getKey())))) {
            String last = chosen.get(chosen.size() - 1).chapter();
            return touched.size() == 1 ? last : first.chapter() + (touched.size() == 2 ? " and " : " … ") + last;
        }
        return first.title() + " and " + (chosen.size() - 1) + " more";
    }

    private static Map<String, List<Catalogue.Entry>> byChapter(List<Catalogue.Entry> entries) {
        return entries.stream()
                .collect(Collectors.groupingBy(Catalogue.Entry::chapter, LinkedHashMap::new, Collectors.toList()));
    }
}
