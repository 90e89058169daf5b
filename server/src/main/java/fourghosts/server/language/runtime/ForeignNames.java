package fourghosts.server.language.runtime;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names that are right in Python, Lua, a browser or plain English. */
final class ForeignNames {
    /** Each line is a name here, then the names that it goes by elsewhere. */
    private static final Map<String, String> NAMES = table("""
          null none nil
          ! not
          && and
          || or
          wait sleep pause delay wate weight
          print println printf puts echo say alert write writeline log cout display
          String str tostring
          Number float tonumber
          Math.trunc int
          Math.random random rand
          Math.abs abs
          Math.min min
          Math.max max
          Math.round round
          Math.floor floor
          Math.ceil ceil
          Math.sqrt sqrt
          Math.pow pow
          up north
          down south
          left west
          right east rite wright
          pac pacman
          pac_game pacmangame startgame newgame""");

    private static final List<String> NUMBERS =
            List.of("zero one two three four five six seven eight nine ten eleven twelve".split(" "));
    private static final Set<String> MOVES =
            Set.of("move forward forwards backward backwards back turn walk run jump eat fd step".split(" "));
    private static final Set<String> ELSEWHERE = Set.of("""
          document window require fetch process input prompt confirm setTimeout setInterval \
          localStorage XMLHttpRequest Java Polyglot load open exit quit System turtle""".split(" "));
    private static final Pattern WORDY_MOVE = Pattern.compile("(?:move|go|turn|walk|step|pac)(left|right|up|down)");
    private static final Pattern WORDY_TEST = Pattern.compile("can(?:go|move)(left|right|up|down)");

    private ForeignNames() {}

    static Map<String, String> table(String lines) {
        Map<String, String> table = new HashMap<>();
        lines.lines()
                .map(line -> List.of(line.split(" ")))
                .forEach(names -> names.stream().skip(1).forEach(other -> table.put(other, names.get(0))));
        return Map.copyOf(table);
    }

    static @Nullable Finding explain(Crash crash, Token name) {
        String plain = Spelling.plain(name.text());
        boolean called = name.next().is("(");
        Finding method = name.is("turtle") ? null : commandAsMethod(crash, name);
        if (method != null) {
            return method;
        }
        if (ELSEWHERE.contains(name.text())) {
            return Finding.at(name, "name.elsewhere", name);
        }
        if (name.startsStatement()
                && name.endsLine()
                && Set.of("pass", "then", "and", "begin").contains(plain)) {
            return Finding.at(name, "name.needless", name).fixedBy(Repair.remove(name));
        }
        Finding finding = called ? call(crash, name, plain) : value(name, plain);
        String here = NAMES.get(plain);
        if (finding != null || here == null || !(called || here.equals("null") || here.equals("pac"))) {
            return finding;
        }
        String key = Character.isLetter(here.charAt(0)) ? "name.foreign" : "syntax.operator";
        return Finding.rewrite(name, name, here, key, name);
    }

    /** {@code hero.moveLeft(3)} and {@code System.out.println("hi")}: here commands belong to no object. */
    static @Nullable Finding commandAsMethod(Crash crash, Token owner) {
        Token method = owner;
        while (method.next().is(".")) {
            method = method.next().next();
        }
        String plain = Spelling.plain(method.text());
        Matcher move = WORDY_MOVE.matcher(plain);
        String command = move.matches() ? move.group(1) : plain.equals("println") ? "print" : method.text();
        boolean slip = Spelling.nearest(owner.text(), crash.outline().declared().keySet())
                .isPresent();
        return method.isField() && method.next().is("(") && crash.vocabulary().isCommand(command) && !slip
                ? Finding.rewrite(
                        owner,
                        method,
                        command,
                        "name.command-near",
                        crash.code().text(owner, method))
                : null;
    }

    private static @Nullable Finding value(Token name, String plain) {
        if (NUMBERS.contains(plain)) {
            return Finding.rewrite(name, name, Integer.toString(NUMBERS.indexOf(plain)), "name.number");
        }
        if (plain.equals("random") && name.next().is(".")) {
            return Finding.at(name, "name.random");
        }
        return Vocabulary.QUOTED.contains(plain) && !name.next().is(".")
                ? Finding.rewrite(name, name, '"' + plain + '"', "name.text", name)
                : ghost(name, plain);
    }

    /** {@code blinky.x}. */
    private static @Nullable Finding ghost(Token name, String plain) {
        return Vocabulary.GHOSTS.contains(plain)
                ? Finding.rewrite(name, name, "ghost(\"" + plain + "\")", "name.variable-near", name)
                : null;
    }

    private static @Nullable Finding call(Crash crash, Token name, String plain) {
        Token close = name.next().partner();
        List<Span> arguments = Span.inside(name.next());
        Matcher move = WORDY_MOVE.matcher(plain);
        Matcher test = WORDY_TEST.matcher(plain);
        if (move.matches()) {
            return Finding.rewrite(name, name, move.group(1), "name.command-near", name);
        }
        if (test.matches()) {
            return Finding.rewrite(name, close, "can_go(\"" + test.group(1) + "\")", "name.command-near", name);
        }
        if (plain.equals("len") && arguments.size() == 1) {
            String list = crash.code().text(arguments.get(0));
            boolean simple = Span.chainFrom(arguments.get(0).first()).equals(arguments.get(0));
            return Finding.rewrite(name, close, (simple ? list : "(" + list + ")") + ".length", "name.foreign", name);
        }
        if (plain.equals("range") || plain.equals("randint") || (plain.equals("random") && !arguments.isEmpty())) {
            return Finding.at(name, plain.equals("range") ? "name.range" : "name.random");
        }
        if (MOVES.contains(plain)
                && Spelling.nearest(plain, crash.outline().declared().keySet()).isEmpty()) {
            boolean directed = !arguments.isEmpty() && arguments.get(0).first().is(Kind.STRING);
            return directed
                    ? Finding.rewrite(name, name, "go", "name.command-near", name)
                    : Finding.at(name, "name.move", name);
        }
        return null;
    }
}
