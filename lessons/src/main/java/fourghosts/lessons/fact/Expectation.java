package fourghosts.lessons.fact;

import fourghosts.lessons.source.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one fact must be. */
record Expectation(String fact, Object wanted) implements Condition.Part {
    private static final String NUMBER = "(-?\\d{1,12}(?:\\.\\d{1,12})?)?";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "\\.\\." + NUMBER);

    static Expectation read(String fact, Node node, Vocabulary vocabulary) {
        vocabulary.require(fact, node);
        return new Expectation(fact, Values.of(node.plain()));
    }

    @Override
    public boolean holds(Facts facts) {
        Object actual = facts.get(fact);
        if (fact.equals(RunFacts.CODE)) {
            return actual.toString().contains(RunFacts.withoutSpaces(Values.describe(wanted)));
        }
        if (actual instanceof Set<?> members) {
            return members.contains(wanted)
                    || (wanted instanceof List<?> several && members.containsAll(several))
                    || (members.isEmpty() && wanted.equals(Values.NONE));
        }
        return actual.equals(wanted) || (actual instanceof Double number && isInRange(number));
    }

    private boolean isInRange(double number) {
        Matcher range = RANGE.matcher(wanted.toString());
        return range.matches()
                && (range.group(1) == null || number >= Double.parseDouble(range.group(1)))
                && (range.group(2) == null || number <= Double.parseDouble(range.group(2)));
    }

    @Override
    public Optional<String> objection(Facts facts) {
        if (holds(facts)) {
            return Optional.empty();
        }
        String when = FrameFacts.has(fact) ? "at tick " + facts.tick() + " " : "";
        return Optional.of(
                "%s%s is %s, not %s".formatted(when, fact, Values.describe(facts.get(fact)), Values.describe(wanted)));
    }

    @Override
    public boolean mentions(String name) {
        return fact.equals(name);
    }
}
