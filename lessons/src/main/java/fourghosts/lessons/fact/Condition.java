package fourghosts.lessons.fact;

import fourghosts.engine.Words;
import fourghosts.lessons.source.Node;
import fourghosts.lessons.source.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Facts that must all hold, in the frames that their {@code tick} picks. */
public final class Condition {
    private final Place place;
    private final Ticks ticks;
    private final List<Part> parts;

    interface Part {
        boolean holds(Facts facts);

        /** Why it does not hold, worded for the lesson's author. */
        Optional<String> objection(Facts facts);

        boolean mentions(String fact);
    }

    private enum Joint {
        NOT,
        ANY,
        ALL
    }

    private Condition(Place place, Ticks ticks, List<Part> parts) {
        this.place = place;
        this.ticks = ticks;
        this.parts = List.copyOf(parts);
    }

    public static Condition read(Node node, Vocabulary vocabulary) {
        return read(node, vocabulary, false);
    }

    private static Condition read(Node node, Vocabulary vocabulary, boolean underTick) {
        if (node.entries().isEmpty()) {
            throw node.mustBe("some facts, like {outcome: caught}");
        }
        Node tick = node.get("tick");
        if (tick.exists() && underTick) {
            // Searches within searches would multiply the work.
            throw tick.refuse("These facts already have a tick. Put the two side by side under \"all\".");
        }
        List<Part> parts = new ArrayList<>();
        node.without("tick")
                .entries()
                .forEach((key, value) -> parts.add(part(key, value, vocabulary, underTick || tick.exists())));
        return new Condition(node.place(), tick.exists() ? Ticks.read(tick) : new Ticks.Present(), parts);
    }

    private static Part part(String key, Node value, Vocabulary vocabulary, boolean underTick) {
        for (Joint joint : Joint.values()) {
            if (key.equals(Words.of(joint))) {
                return new Joined(
                        joint,
                        value.items().stream()
                                .map(item -> read(item, vocabulary, underTick))
                                .toList());
            }
        }
        return Expectation.read(key, value, vocabulary);
    }

    public Place place() {
        return place;
    }

    public boolean holds(Facts facts) {
        return heldAt(facts).isPresent();
    }

    /** The tick by which it is known to hold. */
    public OptionalInt heldAt(Facts facts) {
        if (ticks instanceof Ticks.Any) {
            return firstTickThatFits(facts);
        }
        int[] picked = ticks.in(facts).toArray();
        boolean held = Arrays.stream(picked).allMatch(tick -> partsHold(facts.at(tick)));
        return held ? Arrays.stream(picked).max() : OptionalInt.empty();
    }

    /** Why it does not hold, worded for the lesson's author. */
    public Optional<String> objection(Facts facts) {
        if (holds(facts)) {
            return Optional.empty();
        }
        if (ticks instanceof Ticks.Any) {
            return Optional.of("no frame has these facts");
        }
        String cause = ticks.in(facts)
                .boxed()
                .flatMap(tick -> parts.stream().flatMap(part -> part.objection(facts.at(tick)).stream()))
                .findFirst()
                .orElse("the run has no such tick, and ends at tick "
                        + facts.run().lastTick());
        OptionalInt elsewhere = parts.isEmpty() ? OptionalInt.empty() : firstTickThatFits(facts);
        return Optional.of(
                elsewhere.isEmpty() ? cause : cause + " (the facts hold at tick " + elsewhere.getAsInt() + ")");
    }

    public boolean mentions(String fact) {
        return parts.stream().anyMatch(part -> part.mentions(fact));
    }

    /** Whether it says more than that the run reaches its tick. */
    public boolean namesFacts() {
        return !parts.isEmpty();
    }

    private OptionalInt firstTickThatFits(Facts facts) {
        boolean searchesAgain = ticks instanceof Ticks.Present && parts.stream().anyMatch(Joined.class::isInstance);
        return searchesAgain
                ? OptionalInt.empty()
                : new Ticks.Any()
                        .in(facts)
                        .filter(tick -> partsHold(facts.at(tick)))
                        .findFirst();
    }

    private boolean partsHold(Facts facts) {
        return parts.stream().allMatch(part -> part.holds(facts));
    }

    private record Joined(Joint joint, List<Condition> conditions) implements Part {
        @Override
        public boolean holds(Facts facts) {
            return switch (joint) {
                case NOT -> conditions.stream().noneMatch(condition -> condition.holds(facts));
                case ANY -> conditions.stream().anyMatch(condition -> condition.holds(facts));
                case ALL -> conditions.stream().allMatch(condition -> condition.holds(facts));
            };
        }

        @Override
        public Optional<String> objection(Facts facts) {
            if (holds(facts)) {
                return Optional.empty();
            }
            return joint == Joint.NOT
                    ? Optional.of("the facts under \"not\" hold")
                    : conditions.stream()
                            .flatMap(each -> each.objection(facts).stream())
                            .findFirst();
        }

        @Override
        public boolean mentions(String fact) {
            return conditions.stream().anyMatch(condition -> condition.mentions(fact));
        }
    }
}
