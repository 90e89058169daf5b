package fourghosts.lessons.goal;

import fourghosts.lessons.fact.Run;
import fourghosts.lessons.fact.Values;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The script must hand in the right answer. What is missing never says what that is.
 *
 * @param part the field of the answer that counts; null for all of it
 */
record AnswerDemand(Function<Trial, Object> right, @Nullable String part) implements Demand {
    @Override
    public String text() {
        return part == null ? "Give the right answer" : "Get " + part + " right";
    }

    @Override
    public Finding examine(Trial trial) {
        Run run = trial.run();
        if (run.answer().equals(Values.NONE)) {
            return Finding.unmet(
                    run.shape().uses("answer")
                            ? "There is no answer yet. Check what you put inside answer(...)."
                            : "There is no answer yet. Hand yours in with answer(...).");
        }
        Object given = relevant(run.answer(), part);
        if (given.equals(right.apply(trial))) {
            return Finding.metAt(run.lastTick());
        }
        String about = part == null ? "" : " for " + part;
        return Finding.unmet(
                given.equals(Values.NONE)
                        ? "Your answer has nothing" + about + "."
                        : Values.describe(given) + " is not the right answer" + about + ".");
    }

    static Object relevant(Object answer, @Nullable String part) {
        return part == null ? answer : Values.part(answer, part);
    }
}
