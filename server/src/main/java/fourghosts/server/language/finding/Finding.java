package fourghosts.server.language.finding;

import fourghosts.server.language.source.Token;
import java.util.Arrays;
import java.util.List;

/**
 * Something to tell the learner, before it is put into words.
 *
 * @param key its entry in the catalogue, which begins with the kind of problem
 * @param repairs what might mend it, the likeliest first
 * @param guess whether it holds only if one of its repairs works
 */
public record Finding(String key, List<Object> values, int start, int end, List<Repair> repairs, boolean guess) {

    public static Finding at(Token token, String key, Object... values) {
        return over(token, token, key, values);
    }

    public static Finding over(Token first, Token last, String key, Object... values) {
        return between(first.start(), last.end(), key, values);
    }

    public static Finding between(int start, int end, String key, Object... values) {
        return new Finding(key, List.of(values), start, end, List.of(), false);
    }

    /** Says that some tokens should read differently, which is the message's last value. */
    public static Finding rewrite(Token first, Token last, String text, String key, Object... values) {
        Object[] all = Arrays.copyOf(values, values.length + 1);
        all[values.length] = text;
        return over(first, last, key, all).fixedBy(Repair.replace(first, last, text));
    }

    /** Says that a token's first character is one too many. */
    public static Finding spareCharacter(Token token) {
        String spare = token.text().substring(0, 1);
        Change removal = new Change(token.start(), token.start() + 1, "");
        return between(removal.start(), removal.end(), "syntax.extra", spare)
                .fixedBy(new Repair("fix.remove", spare, List.of(removal)));
    }

    public Finding fixedBy(Repair... candidates) {
        return fixedBy(List.of(candidates));
    }

    public Finding fixedBy(List<Repair> candidates) {
        return new Finding(key, values, start, end, candidates, guess);
    }

    public Finding asGuess() {
        return new Finding(key, values, start, end, repairs, true);
    }
}
