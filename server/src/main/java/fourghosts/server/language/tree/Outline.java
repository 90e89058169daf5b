package fourghosts.server.language.tree;

import fourghosts.lessons.script.CodeShape;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Parsing;
import java.util.Map;
import java.util.Set;

/**
 * What one walk over the syntax tree learns.
 *
 * @param declared the learner's variables, functions and parameters, with the offset, as typed,
 *     of the first declaration of each
 * @param assigned names that are given a value without being declared
 * @param read names whose value is used
 */
public record Outline(CodeShape shape, Map<String, Integer> declared, Set<String> assigned, Set<String> read) {

    public static Outline of(Code code, Parsing.Parsed parsed, Vocabulary vocabulary) {
        TreeWalk walk = new TreeWalk(code, parsed.separated(), vocabulary);
        parsed.tree().accept(walk);
        return walk.outline();
    }

    /** Whether a name is the learner's own, anywhere in the script. */
    public boolean owns(String name) {
        return declared.containsKey(name) || assigned.contains(name);
    }
}
