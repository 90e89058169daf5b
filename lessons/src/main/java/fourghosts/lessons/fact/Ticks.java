package fourghosts.lessons.fact;

import fourghosts.lessons.source.Node;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The frames that a condition is about, as its {@code tick} picks them. */
sealed interface Ticks {
    Pattern SPAN = Pattern.compile("(\\d{1,6})?(\\.\\.(\\d{1,6})?)?");
    int LAST = -1;

    /** The ticks picked in this run; none if the run does not have them all. */
    IntStream in(Facts facts);

    static Ticks read(Node node) {
        String written = node.text();
        Matcher span = SPAN.matcher(written);
        if (span.matches()) {
            int from = span.group(1) == null ? 0 : Integer.parseInt(span.group(1));
            int end = span.group(3) == null ? LAST : Integer.parseInt(span.group(3));
            return new Span(from, span.group(2) == null ? from : end);
        }
        if (FrameFacts.EVENTS.contains(written)) {
            return new FirstEvent(written);
        }
        return switch (written) {
            case "all" -> new Span(0, LAST);
            case "any" -> new Any();
            case Facts.MISMATCH -> new Mismatch();
            default -> throw node.mustBe("a number, a range, all, any, mismatch or an event");
        };
    }

    /** The frame that the facts are already seen from. */
    record Present() implements Ticks {
        @Override
        public IntStream in(Facts facts) {
            return IntStream.of(facts.tick());
        }
    }

    record Span(int from, int to) implements Ticks {
        @Override
        public IntStream in(Facts facts) {
            int last = facts.run().lastTick();
            return to > last ? IntStream.empty() : IntStream.rangeClosed(from, to == LAST ? last : to);
        }
    }

    /** Every frame, of which one is enough. */
    record Any() implements Ticks {
        @Override
        public IntStream in(Facts facts) {
            return IntStream.rangeClosed(0, facts.run().lastTick());
        }
    }

    record FirstEvent(String event) implements Ticks {
        @Override
        public IntStream in(Facts facts) {
            return new Any()
                    .in(facts)
                    .filter(tick -> facts.at(tick).get("events") instanceof Set<?> all && all.contains(event))
                    .limit(1);
        }
    }

    record Mismatch() implements Ticks {
        @Override
        public IntStream in(Facts facts) {
            return facts.extras().get(Facts.MISMATCH) instanceof Integer tick ? IntStream.of(tick) : IntStream.empty();
        }
    }
}
