package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Mistake;
import fourghosts.server.sandbox.js.Printer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads one of a few words. A command stands for its own name, so {@code go(left)} works. */
final class Choice<T> {
    static final int LONGEST_WORD = 64;

    private static final Map<String, String> COMPASS = Map.of(
            "north", "up", "west", "left", "south", "down", "east", "right", "u", "up", "l", "left", "d", "down", "r",
            "right");
    private static final Map<String, String> GHOST_COLOURS =
            Map.of("red", "blinky", "pink", "pinky", "cyan", "inky", "blue", "inky", "orange", "clyde");

    static final Choice<Move> MOVE = new Choice<>("direction", List.of(Move.values()), COMPASS);
    static final Choice<GhostName> GHOST = new Choice<>("ghost", List.of(GhostName.values()), GHOST_COLOURS);

    private final String topic;
    private final Map<String, T> byWord = new LinkedHashMap<>();
    private final Map<String, String> otherNames;

    /** The topic's messages in the catalogue are {@code TOPIC.needed} and {@code TOPIC.near}. */
    Choice(String topic, List<T> options, Map<String, String> otherNames) {
        this.topic = topic;
        this.otherNames = otherNames;
        options.forEach(option -> byWord.put(option.toString(), option));
    }

    static Move move(Arguments arguments, JsValue value) {
        if (value.isNull()) {
            throw arguments.wrong("direction.null", value);
        }
        return MOVE.read(arguments, value);
    }

    T read(Arguments arguments, JsValue value) {
        T option = byWord.get(value.text(LONGEST_WORD));
        if (option == null) {
            throw complaint(arguments, value);
        }
        return option;
    }

    private Mistake complaint(Arguments arguments, JsValue value) {
        String word = value.isText() ? value.text(LONGEST_WORD).strip().toLowerCase(Locale.ROOT) : "";
        return Optional.ofNullable(byWord.containsKey(word) ? word : otherNames.get(word))
                .or(() -> word.isEmpty() ? Optional.empty() : Spelling.nearest(word, byWord.keySet()))
                .map(meant -> arguments.wrong(topic + ".near", value, meant, Printer.quote(meant)))
                .orElseGet(() -> arguments.wrongType(topic + ".needed", value));
    }
}
