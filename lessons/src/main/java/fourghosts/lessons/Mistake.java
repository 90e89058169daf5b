package fourghosts.lessons;

import fourghosts.lessons.fact.Condition;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Wording;
import fourghosts.lessons.source.Code;
import org.jspecify.annotations.Nullable;

/**
 * A typical slip and what to say about it.
 *
 * @param code a wrong program that earns this feedback; null in a predict lesson
 */
public record Mistake(Condition when, Wording say, @Nullable Code code) {
    /** After an error the game is unfinished, so only a mistake about errors can be trusted. */
    public boolean isMadeIn(Facts facts) {
        return (facts.run().failure() == null || when.mentions("error")) && when.holds(facts);
    }
}
