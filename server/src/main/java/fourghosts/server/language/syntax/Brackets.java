package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Keywords;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Round and square brackets that do not pair, reported where they were opened. */
final class Brackets {
    static final List<Rule> RULES = List.of(Brackets::wrongCloser, Brackets::unclosed, Brackets::unopened);

    private Brackets() {}

    private static @Nullable Finding wrongCloser(Stumble s) {
        Token closer = s.at();
        Token opener = innermostOpen(closer);
        if (!closer.closes() || !opener.opens() || closer.is(opener.closer())) {
            return null;
        }
        boolean spare = surplus(s.code(), closer.text()) > 0 && surplus(s.code(), opener.closer()) < 0;
        return spare
                ? Finding.over(opener, closer, "syntax.brackets-differ", opener, opener.closer(), closer)
                        .fixedBy(Repair.replace(closer, opener.closer()))
                : null;
    }

    /** How many more of a closing bracket there are than of its opener. */
    private static long surplus(Code code, String closer) {
        return code.tokens().stream()
                .mapToLong(token ->
                        token.is(closer) ? 1 : token.opens() && token.closer().equals(closer) ? -1 : 0)
                .sum();
    }

    /** The bracket that is open just before a token, whatever the token itself then closes. */
    static Token innermostOpen(Token token) {
        Token before = token.previous();
        return before.opens() ? before : before.parent();
    }

    private static @Nullable Finding unclosed(Stumble s) {
        Token opener = innermostOpen(s.at());
        if (!opener.opens() || opener.role() == Role.BLOCK || opener.role() == Role.CLASS) {
            return null;
        }
        if (s.at().isBroken() || (opener.isPaired() && !tookOuterCloser(opener))) {
            return null;
        }
        Token lineEnd = opener.lastOnLine();
        Token before = s.before().is(";") || s.before().is(",") ? s.before().previous() : s.before();
        List<Token> places = new ArrayList<>();
        boolean continues =
                !lineEnd.endsValue() && !(lineEnd.equals(opener) && s.code().indentPast(lineEnd.next(), opener) <= 0);
        if (lineEnd.start() < before.start()
                && !continues
                && innermostOpen(lineEnd.next()).equals(opener)) {
            places.add(lineEnd);
        }
        if (s.at().is("{") && opener.role() == Role.HEADER) {
            places.clear();
        }
        if (opener.role() == Role.CALL
                && opener.next().isAny(Vocabulary.DIRECTIONS)
                && opener.next().next().is("(")) {
            places.add(0, opener);
        }
        places.add(before);

        List<Repair> repairs = new ArrayList<>();
        for (Token place : places) {
            repairs.add(Repair.add(place.end(), opener.closer()));
            repairs.add(Repair.add(place.end(), closers(opener)));
        }
        if (opener.previous().is("(") && opener.is("(") && opener.role() == Role.GROUP) {
            repairs.add(Repair.remove(opener));
        }
        return Finding.at(opener, "syntax.bracket-unclosed", opener, opener.closer())
                .fixedBy(repairs);
    }

    /** In {@code f(g(1, h(2))} the last bracket pairs with g's, but it is g's that is missing. */
    private static boolean tookOuterCloser(Token opener) {
        for (Token outer = opener.parent(); outer.opens() && outer.role() != Role.BLOCK; outer = outer.parent()) {
            if (!outer.isPaired() && outer.is(opener.text())) {
                return true;
            }
        }
        return false;
    }

    /** Closers for a bracket and for each unclosed one around it in the same statement. */
    private static String closers(Token opener) {
        StringBuilder closers = new StringBuilder(opener.closer());
        for (Token outer = opener.parent();
                outer.opens() && !outer.isPaired() && outer.role() != Role.BLOCK;
                outer = outer.parent()) {
            closers.append(outer.closer());
        }
        return closers.toString();
    }

    private static @Nullable Finding unopened(Stumble s) {
        Token closer = new Span(s.near(), s.line().last())
                .tokens().stream()
                        .filter(token -> (token.is(")") || token.is("]")) && !token.isPaired())
                        .findFirst()
                        .orElse(null);
        if (closer == null) {
            return null;
        }
        String opener = closer.is(")") ? "(" : "[";
        Token head = s.head();
        Finding finding = Finding.at(closer, "syntax.bracket-unopened", closer, opener);
        if (head.isAny(Keywords.HEADERS) && !head.next().is("(")) {
            return finding.fixedBy(Repair.add(head.next().start(), opener));
        }
        Matcher stuck = Pattern.compile("(\\D+)\\d+").matcher(s.before().text());
        if (s.isCallable(s.before().text())
                || (s.before().is(Kind.NAME) && stuck.matches() && s.isCallable(stuck.group(1)))) {
            int end = s.isCallable(s.before().text())
                    ? s.before().end()
                    : s.before().start() + stuck.end(1);
            return finding.fixedBy(Repair.add(end, opener));
        }
        Repair afterEquals = new Span(head, closer)
                .tokens().stream()
                        .filter(token ->
                                token.is("=") && closer.is("]") && !token.next().is("["))
                        .findFirst()
                        .map(sign -> Repair.add(sign.next().start(), opener))
                        .orElse(Repair.remove(closer));
        return closer.equals(s.at()) || closer.is("]") ? finding.fixedBy(afterEquals) : null;
    }
}
