package fourghosts.server.exercise;

import fourghosts.lessons.Lesson;
import fourghosts.lessons.goal.Objective;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.server.variant.Eligibility;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an exercise stands, as the builder shows it.
 *
 * @param inUse whether it is set to a class, or learners have work in it
 * @param released whether learners get the design as it now stands
 * @param outdated how many attempts were marked against an earlier release
 */
record Standing(List<Concern> concerns, @Nullable Outline lesson, boolean inUse, boolean released, int outdated) {

    /**
     * @param goals the checklist, in the words that learners read
     * @param stars the star goals as lesson.yaml has them
     * @param variantObjection why learners cannot each get a variant; null if they can
     */
    record Outline(
            List<String> goals,
            @Nullable Object stars,
            List<String> starTexts,
            @Nullable String variantObjection) {

        static Outline of(Lesson lesson) {
            return new Outline(
                    lesson.checklist().goals().stream().map(Objective::text).toList(),
                    lesson.files().yaml(LessonFiles.SETTINGS).get("stars").plain(),
                    lesson.checklist().stars().stream().map(Objective::text).toList(),
                    Eligibility.objection(lesson).orElse(null));
        }
    }

    static Standing of(Review review, boolean inUse, boolean released, int outdated) {
        Lesson lesson = review.lesson();
        return new Standing(review.concerns(), lesson == null ? null : Outline.of(lesson), inUse, released, outdated);
    }
}
