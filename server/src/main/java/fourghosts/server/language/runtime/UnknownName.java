package fourghosts.server.language.runtime;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Keywords;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.syntax.ForeignBlocks;
import fourghosts.server.language.syntax.ForeignComments;
import fourghosts.server.language.syntax.OddCharacters;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A name that stands for nothing where it is used. */
final class UnknownName {
    private static final List<String> STANDARD = List.of("""
          true false null undefined Math console JSON Object Array Set Map String Number Infinity \
          parseInt parseFloat else break continue return""".split(" "));
    private static final Pattern NAME_AND_COUNT = Pattern.compile("([A-Za-z]+)_?(\\d+)");

    private UnknownName() {}

    static Finding explain(Crash crash, Token name) {
        return Stream.<Supplier<@Nullable Finding>>of(
                        () -> misplaced(crash, name),
                        () -> notCode(crash, name),
                        () -> splitCommand(crash, name),
                        () -> sameLetters(crash, name),
                        () -> ForeignNames.explain(crash, name),
                        () -> countAttached(crash, name),
                        () -> misspelt(crash, name))
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> unheardOf(name));
    }

    /** The name is the learner's own, but is made later or somewhere else. */
    private static @Nullable Finding misplaced(Crash crash, Token name) {
        if (!crash.outline().owns(name.text())) {
            return null;
        }
        if (name.next().is("(") && crash.vocabulary().isCommand(name.text())) {
            return Finding.at(name, "runtime.hidden-command", name, crash.lineOf(name.text()));
        }
        Integer offset = crash.outline().declared().get(name.text());
        Optional<Token> visible = crash.code()
                .first(t -> t.is(name.text()) && isDeclaration(t) && Cause.isVisibleFrom(t.previous(), name));
        if (offset != null && visible.isEmpty() && isLocal(crash.code().at(offset))) {
            return Finding.at(name, "name.out-of-reach", name, crash.lineOf(name.text()));
        }
        int line = visible.map(crash.code()::line).orElseGet(() -> crash.lineOf(name.text()));
        return line == crash.code().line(name)
                ? Finding.at(name, "name.own-value", name)
                : Finding.at(name, "name.too-early", name, line);
    }

    private static boolean isDeclaration(Token name) {
        return name.previous().isAny(Keywords.DECLARATIONS) || name.previous().is("class");
    }

    /** Whether a declared name belongs to a block, a loop or a function. */
    private static boolean isLocal(Token declared) {
        return !declared.statement().parent().isEdge()
                || declared.parent().is("(")
                || declared.next().is("=>");
    }

    private static @Nullable Finding notCode(Crash crash, Token name) {
        if (name.text().matches("__+")) {
            return Finding.at(name, "blank.unfilled", name);
        }
        if (name.text().codePoints().anyMatch(OddCharacters::isOdd)) {
            return OddCharacters.in(name, crash.code());
        }
        Finding comment = ForeignComments.before(name);
        boolean block = name.startsStatement() || name.is("range");
        return comment != null || !block ? comment : ForeignBlocks.upTo(name, crash.code(), crash.vocabulary());
    }

    /** {@code pac-game()} reads as a subtraction. */
    private static @Nullable Finding splitCommand(Crash crash, Token name) {
        Token first = name.previous().is("-") ? name.previous().previous() : name;
        Token last = first.next().next();
        String joined = first + "_" + last;
        return (first.next().is("-") || first.next().is("."))
                        && crash.vocabulary().isCommand(joined)
                ? Finding.rewrite(
                        first, last, joined, "name.command-near", crash.code().text(first, last))
                : null;
    }

    private static @Nullable Finding sameLetters(Crash crash, Token name) {
        return known(crash, name).stream()
                .filter(other -> other.equalsIgnoreCase(name.text()))
                .filter(other -> crash.outline().owns(other) || !Vocabulary.QUOTED.contains(other))
                .findFirst()
                .map(other -> suggest(crash, name, other, "name.capitals"))
                .orElse(null);
    }

    /** {@code left5}. */
    private static @Nullable Finding countAttached(Crash crash, Token name) {
        Matcher parts = NAME_AND_COUNT.matcher(name.text());
        if (!parts.matches() || !name.startsStatement() || !crash.vocabulary().isCommand(parts.group(1))) {
            return null;
        }
        Token last =
                name.next().is("(") && name.next().next().is(")") ? name.next().next() : name;
        return name.next().is("(") && last.equals(name)
                ? null
                : Finding.rewrite(name, last, parts.group(1) + "(" + parts.group(2) + ")", "name.command-near", name);
    }

    private static @Nullable Finding misspelt(Crash crash, Token name) {
        boolean called = isUsedAsCommand(name);
        boolean otherAlphabet = name.text().chars().anyMatch(c -> c >= 0x370 && c <= 0x52F);
        String key = otherAlphabet ? "name.alphabet" : called ? "name.command-near" : "name.variable-near";
        return Spelling.nearest(name.text(), known(crash, name))
                .map(other -> suggest(crash, name, other, key))
                .orElse(null);
    }

    /** The names that could have been meant, the likeliest kind first. */
    private static List<String> known(Crash crash, Token name) {
        List<String> known = new ArrayList<>(crash.outline().declared().keySet());
        known.addAll(crash.outline().assigned());
        if (name.next().is("(")) {
            known.addAll(0, crash.vocabulary().commands());
        } else {
            known.addAll(name.startsStatement() ? List.of() : Vocabulary.QUOTED);
            crash.vocabulary().commands().stream()
                    .filter(command -> name.startsStatement()
                            || name.text().length() > 3
                            || name.parent().previous().is("go"))
                    .forEach(known::add);
        }
        known.addAll(STANDARD);
        return known;
    }

    private static Finding suggest(Crash crash, Token name, String meant, String key) {
        boolean word = Vocabulary.QUOTED.contains(meant)
                || (Vocabulary.DIRECTIONS.contains(meant) && !name.next().is("(") && !name.startsStatement());
        return Finding.rewrite(name, name, word && !crash.outline().owns(meant) ? '"' + meant + '"' : meant, key, name);
    }

    private static boolean isUsedAsCommand(Token name) {
        return name.next().is("(") || (name.startsStatement() && name.endsLine());
    }

    private static Finding unheardOf(Token name) {
        if (isUsedAsCommand(name)) {
            return Finding.at(name, "name.command", name);
        }
        Token call = name.parent().previous();
        Optional<String> number = Spelling.asDigits(name.text());
        if (number.isPresent()
                && call.isAny(Vocabulary.DIRECTIONS)
                && name.previous().opens()
                && name.next().closes()) {
            return Finding.rewrite(name, name, number.get(), "name.number");
        }
        boolean printed = (call.is("print") || call.is("log"))
                && name.previous().opens()
                && name.next().closes();
        return printed && name.text().length() > 1
                ? Finding.rewrite(name, name, "\"" + name + "\"", "name.text", name)
                : Finding.at(name, "name.variable", name);
    }
}
