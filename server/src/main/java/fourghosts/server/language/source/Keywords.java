package fourghosts.server.language.source;

import java.util.Set;

/** JavaScript's own words. */
public final class Keywords {
    /** Keywords that stand for a value. */
    public static final Set<String> VALUES = Set.of("true", "false", "null", "this", "super");

    public static final Set<String> DECLARATIONS = Set.of("let", "const", "var");

    public static final Set<String> HEADERS = Set.of("if", "while", "for", "with", "switch", "catch");

    static final Set<String> ALL = Set.of("""
          await break case catch class const continue debugger default delete do else enum export \
          extends false finally for function if import in instanceof let new null return super \
          switch this throw true try typeof var void while with yield""".split(" "));

    private Keywords() {}
}
