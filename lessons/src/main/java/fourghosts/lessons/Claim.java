package fourghosts.lessons;

import fourghosts.lessons.fact.Condition;
import fourghosts.lessons.source.Code;
import fourghosts.lessons.source.Node;
import org.jspecify.annotations.Nullable;

/**
 * Facts that a lesson states about a run of one of its scripts.
 *
 * @param code null for the text's first example
 * @param world the name of a world or changes to the lesson's; it may not exist
 */
public record Claim(@Nullable Code code, Node world, Condition facts) {}
