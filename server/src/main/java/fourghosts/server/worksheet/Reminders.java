package fourghosts.server.worksheet;

import static java.util.stream.Collectors.joining;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.game.Game;
import fourghosts.engine.world.PacStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.predict.Ask;
import fourghosts.lessons.predict.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The rules at the top of a sheet, so that it can be done away from a computer. */
final class Reminders {
    private Reminders() {}

    static List<String> of(List<Question> questions) {
        List<Question> aimed = questions.stream()
                .filter(question -> question.ask() != Ask.GAP)
                .sorted(Comparator.comparing(Reminders::ghost))
                .toList();
        List<String> rules = new ArrayList<>();
        rules.add(
                "A tile is (x, y), and y grows downwards. Squared distance = (difference in x)² + (difference in y)².");
        aimed.stream()
                .filter(question -> ghost(question) == GhostName.PINKY || ghost(question) == GhostName.INKY)
                .findFirst()
                .ifPresent(question -> rules.add(steps(question.run().world())));
        aimed.stream().map(Reminders::aim).distinct().forEach(rules::add);
        if (aimed.stream().anyMatch(question -> question.ask() == Ask.TURN)) {
            rules.add("A ghost never turns back or enters a grey tile. He takes the next tile with the least squared"
                    + " distance to his aim. A tie goes in the order up, left, down, right.");
        }
        return rules;
    }

    /** Asked of the engine, since up is not (0, -1) under every set of rules. */
    private static String steps(World world) {
        return Direction.ALL.stream()
                .map(way -> {
                    World facing = world.withLayout(
                            world.mazes(), new PacStart(world.pac().tile(), way), List.of());
                    return way + " " + new Game(facing).ahead();
                })
                .collect(joining(", ", "d is the way that Pac-Man faces: ", "."));
    }

    private static String aim(Question question) {
        Game game = question.run().at(0);
        return switch (ghost(question)) {
            case BLINKY -> "Blinky aims at Pac-Man.";
            case PINKY -> "Pinky aims at Pac-Man + 4 × d.";
            case INKY ->
                "Inky aims at 2 × pivot − %s, where pivot = Pac-Man + 2 × d."
                        .formatted(game.world().hasGhost(GhostName.BLINKY) ? "Blinky" : "Inky");
            case CLYDE ->
                "Clyde aims at Pac-Man if their squared distance is 64 or more, and otherwise at his corner, %s."
                        .formatted(game.ghost(GhostName.CLYDE).corner());
        };
    }

    private static GhostName ghost(Question question) {
        return Objects.requireNonNull(question.ghost());
    }
}
