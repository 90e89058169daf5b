package fourghosts.lessons.fact;

import fourghosts.lessons.source.Node;
import java.util.List;

/** The facts that can be named in one part of a lesson: those of any run, and some of its own. */
public enum Vocabulary {
    RUN(""),
    CLAIM("passed stars"),
    MISTAKE("unmet hidden miss"),
    PREDICTION("ask miss picked");

    private final String extras;

    Vocabulary(String extras) {
        this.extras = extras;
    }

    void require(String fact, Node where) {
        boolean known = RunFacts.has(fact)
                || FrameFacts.has(fact)
                || List.of(extras.split(" ", 0)).contains(fact);
        if (!known) {
            throw where.refuse(
                    "There is no fact called \"%s\" here. Facts are like: outcome, ticks, pac, pac.x, pinky.aim."
                            .formatted(fact));
        }
    }
}
