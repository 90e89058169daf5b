package fourghosts.server.worksheet;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.explain.Candidate;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.Mazes;
import fourghosts.engine.world.PacStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.predict.Ask;
import fourghosts.lessons.predict.GhostQuestions;
import fourghosts.lessons.world.Draws;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Puts Pac-Man and a ghost on one world's maze at random, in chase mode, and asks the engine about them. */
final class Situations {
    private static final int NEAREST_GHOST = 3;

    record Topic(Ask ask, GhostName ghost) {}

    private final World world;
    private final List<GhostName> cast;
    private final Draws anywhere;

    Situations(World given, List<GhostName> cast) {
        World chasing = given.with("schedule", List.of(0));
        World plain = given.rules().isCabinet() ? chasing.with("killScreen", false) : chasing;
        world = plain.withLayout(Mazes.drawn(given.maze()), given.pac(), List.of());
        this.cast = cast;
        anywhere = new Draws(world.maze(), Draws.from(0));
    }

    /** Empty if this draw does not suit paper. */
    Optional<Item> draw(Topic topic, Random random) {
        try {
            Draws whole = anywhere.by(random);
            Window window = Window.around(whole.pac().tile(), world.maze());
            Draws draws = whole.within(window::contains);
            PacStart pac = draws.pac();
            List<GhostStart> ghosts = draws.ghosts(involvedIn(topic), pac.tile(), NEAREST_GHOST);
            Run run = Run.of(world.withLayout(world.mazes(), pac, ghosts), List.of(Move.STAY));
            Ghost ghost = run.at(0).ghost(topic.ghost());
            if (topic.ask() == Ask.TURN && ghost.choices() < 2) {
                return Optional.empty();
            }
            return Optional.of(new Item(GhostQuestions.of(topic.ask(), run, topic.ghost()), window))
                    .filter(item -> suitsPaper(item, ghost));
        } catch (WorldException noRoomHere) {
            return Optional.empty();
        }
    }

    private List<GhostName> involvedIn(Topic topic) {
        boolean needsBlinky =
                topic.ghost() == GhostName.INKY && topic.ask() != Ask.GAP && cast.contains(GhostName.BLINKY);
        return needsBlinky ? List.of(GhostName.INKY, GhostName.BLINKY) : List.of(topic.ghost());
    }

    /** An aim can be marked on the diagram, or is Clyde's corner. A turn needs no rule for tunnels or no-up tiles. */
    private static boolean suitsPaper(Item item, Ghost ghost) {
        return switch (item.question().ask()) {
            case AIM -> item.window().contains(ghost.aim()) || ghost.name() == GhostName.CLYDE;
            case TURN -> item.explanation().candidates().stream().allMatch(way -> isPlain(way, item));
            default -> true;
        };
    }

    private static boolean isPlain(Candidate way, Item item) {
        Tile tile = new Tile(way.tile().get(0), way.tile().get(1));
        boolean isTheEdge = way.status() == Candidate.Status.WALL
                && !item.question().run().world().maze().contains(tile);
        return way.status() != Candidate.Status.NO_UP && (item.window().contains(tile) || isTheEdge);
    }
}
