package fourghosts.lessons.script;

import java.util.Locale;
import java.util.Set;

/**
 * How a script is written, for goals and stars. Comments and strings count for nothing.
 *
 * @param commands calls of built-in commands as written, however often they run; {@code pac_game}
 *     is free
 * @param statements statements as written, not counting braces, empty statements, the parts of a
 *     {@code for} header or a call of {@code pac_game}
 * @param names every variable, function and command that the code mentions; not fields
 */
public record CodeShape(int commands, int statements, Set<String> names, Set<Feature> features) {
    /** The shape of a script that is empty or could not be read. */
    public static final CodeShape EMPTY = new CodeShape(0, 0, Set.of(), Set.of());

    public CodeShape {
        names = Set.copyOf(names);
        features = Set.copyOf(features);
    }

    /** A part of the language that a lesson can ask for; written like {@code nested-loop}. */
    public enum Feature {
        /** A loop of any kind. */
        LOOP,
        FOR_LOOP,
        /** {@code while} or {@code do ... while}. */
        WHILE_LOOP,
        NESTED_LOOP,
        /** A function of the learner's that is also used: called, or handed to something. */
        FUNCTION,
        /** Such a function with at least one parameter. */
        PARAMETER,
        /** {@code if}, {@code switch} or {@code ? :}. */
        CONDITION,
        /** A variable that is given a value, other than in a {@code for} header, and is read. */
        VARIABLE,
        LIST,
        /** {@code &&}, {@code ||} or {@code !}. */
        LOGIC,
        /** A function that calls itself, directly or through others. */
        RECURSION;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    public boolean uses(String name) {
        return names.contains(name);
    }
}
