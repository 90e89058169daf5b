package fourghosts.server.language.syntax;

import static java.util.Map.entry;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Characters;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Characters that tablets, PDFs and other keyboards put where a plain one was meant. */
public final class OddCharacters {
    static final List<Rule> RULES = List.of(OddCharacters::stray);

    private static final String DASHES = "−–—‐‑‒―﹣˗";
    private static final Map<String, String> SIGNS = Map.ofEntries(
            entry("×", "*"),
            entry("·", "*"),
            entry("⋅", "*"),
            entry("∗", "*"),
            entry("✕", "*"),
            entry("÷", "/"),
            entry("∕", "/"),
            entry("⁄", "/"),
            entry("≤", "<="),
            entry("≥", ">="),
            entry("≠", "!="),
            entry("²", " ** 2"),
            entry("³", " ** 3"),
            entry("½", "0.5"),
            entry("⇒", "=>"),
            entry("…", "..."));
    private static final Map<String, String> EAST_ASIAN =
            Map.of("。", ".", "、", ",", "【", "[", "】", "]", "〔", "(", "〕", ")");

    private OddCharacters() {}

    private static @Nullable Finding stray(Stumble s) {
        Token at = s.at();
        if (at.is(Kind.STRAY)) {
            return at.text().startsWith("/") ? null : in(at, s.code());
        }
        return at.is(Kind.NUMBER) && !plain(at.text()).equals(at.text()) ? in(at, s.code()) : null;
    }

    /** Words the first odd character of a token. The fix mends every such character at once. */
    public static Finding in(Token token, Code code) {
        int c = token.text()
                .codePoints()
                .filter(OddCharacters::isOdd)
                .findFirst()
                .orElse(-1);
        if (c < 0) {
            return Finding.at(token, "syntax.character", token).fixedBy(Repair.remove(token));
        }
        String typed = Character.toString(c);
        String meant = plain(typed).strip();
        List<Change> changes = code.tokens().stream()
                .filter(t -> t.is(Kind.STRAY) || t.is(Kind.NAME) || t.is(Kind.NUMBER))
                .filter(t -> t.text().codePoints().anyMatch(OddCharacters::isOdd))
                .map(t -> Change.replace(t, plain(t.text())))
                .toList();
        if (Characters.isInvisible(c)) {
            // The character has no width, so its neighbour is underlined with it.
            Token first = token.touchesPrevious() ? token.previous() : token;
            Token last = token.next().touchesPrevious() ? token.next() : token;
            return Finding.over(first, last, "syntax.invisible").fixedBy(Repair.of("fix.clean", changes));
        }
        return Finding.at(token, key(c), typed, meant)
                .fixedBy(Repair.change(plain(token.text()).strip(), changes));
    }

    private static String key(int c) {
        String typed = Character.toString(c);
        if (plain(typed).equals("-")) {
            return "syntax.minus";
        }
        if (SIGNS.containsKey(typed)) {
            return "syntax.maths-sign";
        }
        boolean wide = (c >= 0xFF01 && c <= 0xFF5E) || EAST_ASIAN.containsKey(typed);
        return wide ? "syntax.full-width" : "syntax.look-alike";
    }

    /** Whether a character is invisible or stands in for a plain one. */
    public static boolean isOdd(int c) {
        return !plain(c).equals(Character.toString(c));
    }

    private static String plain(String text) {
        return text.codePoints().mapToObj(OddCharacters::plain).collect(Collectors.joining());
    }

    private static String plain(int c) {
        String typed = Character.toString(c);
        if (Characters.isInvisible(c)) {
            return "";
        }
        if (DASHES.indexOf(c) >= 0) {
            return "-";
        }
        if (Character.isDigit(c)) {
            return Integer.toString(Character.digit(c, 10));
        }
        String normal = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        boolean ascii = normal.chars().allMatch(letter -> letter < 128);
        return SIGNS.getOrDefault(typed, EAST_ASIAN.getOrDefault(typed, ascii ? normal : typed));
    }
}
