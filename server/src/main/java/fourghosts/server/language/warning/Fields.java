package fourghosts.server.language.warning;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code list.lenght} and {@code pac().X}, which are no error in JavaScript and quietly have no value. */
final class Fields {
    /** A word a letter away from one of these is too often a real word, so only their capitals are checked. */
    private static final List<String> SHORT =
            List.of("x", "y", "aim", "name", "next", "state", "mode", "time", "tick", "score", "size");

    private static final List<String> LONG = List.of("length", "facing", "target", "caught", "outcome", "dots_left");

    private static final Set<String> SETTERS = Set.of("=", "??=", "||=");

    private final Code code;
    private @Nullable Set<String> learnersWords;

    Fields(Code code) {
        this.code = code;
    }

    @Nullable
    Finding check(Token field) {
        String typed = field.text();
        if (!isRead(field) || field.next().is("(") || SHORT.contains(typed) || LONG.contains(typed)) {
            return null;
        }
        Optional<String> meant =
                SHORT.stream().filter(typed::equalsIgnoreCase).findFirst().or(() -> Spelling.nearest(typed, LONG));
        return meant.isEmpty() || learnersWords().contains(typed)
                ? null
                : Finding.rewrite(field, field, meant.get(), "warning.field", field);
    }

    private static boolean isRead(Token token) {
        return token.isField() && !token.next().isAny(SETTERS);
    }

    /** Any word that the code might make a field of, even from inside a text. */
    private Set<String> learnersWords() {
        if (learnersWords == null) {
            learnersWords = new HashSet<>();
            for (Token token : code.tokens()) {
                if (!isRead(token)) {
                    learnersWords.addAll(List.of(token.text().split("\\W+")));
                }
            }
        }
        return learnersWords;
    }
}
