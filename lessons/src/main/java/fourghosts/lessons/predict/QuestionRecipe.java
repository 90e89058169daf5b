package fourghosts.lessons.predict;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.world.PacStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Condition;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.fact.Vocabulary;
import fourghosts.lessons.fact.Wording;
import fourghosts.lessons.source.Node;
import fourghosts.lessons.world.Cast;
import fourghosts.lessons.world.Draws;
import fourghosts.lessons.world.Worlds;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One entry of {@code questions}: draws situations until one suits it. */
final class QuestionRecipe {
    private static final int NEAREST_GHOST = 2;
    private static final int USUAL_COMMANDS = 3;
    private static final int MOST_COMMANDS = 8;

    private final Node node;
    private final Ask ask;
    private final World world;
    private final @Nullable GhostName ghost;
    private final @Nullable Condition where;
    private final @Nullable Wording text;
    private final int commands;
    private final boolean bumps;

    QuestionRecipe(Node node, Worlds worlds) {
        this.node = node.only("ask", "ghost", "where", "world", "text", "moves", "bumps");
        ask = node.get("ask").oneOf(Ask.class);
        world = worlds.read(node.get("world"));
        ghost = ask.isAboutAGhost() ? Cast.ghost(node.get("ghost"), world) : null;
        where = node.get("where").exists() ? Condition.read(node.get("where"), Vocabulary.RUN) : null;
        text = node.get("text").exists() ? Wording.read(node.get("text"), Vocabulary.RUN) : null;
        commands = node.get("moves").whole(1, MOST_COMMANDS, USUAL_COMMANDS);
        bumps = node.get("bumps").flag(false);
    }

    String goalText() {
        String name = ghost == null ? "" : ghost.title();
        return switch (ask) {
            case TURN -> "Predict " + name + "'s turn";
            case AIM -> "Find " + name + "'s aim";
            case TARGET -> "Find " + name + "'s target";
            case GAP -> "Work out a squared distance";
            case TILE -> "Find a tile";
            case END -> "Predict where Pac-Man stops";
        };
    }

    Question draw(Random random, int tries) {
        Draws draws = new Draws(world.maze(), random);
        try {
            for (int i = 0; i < tries; i++) {
                PacStart pac = draws.pac();
                World drawn =
                        world.withLayout(world.mazes(), pac, draws.ghosts(Cast.of(world), pac.tile(), NEAREST_GHOST));
                Question question = ghost == null ? aboutPac(drawn, draws, random) : aboutGhost(drawn, ghost);
                if (question != null && (where == null || where.holds(opening(question.run())))) {
                    return text == null ? question : question.withPrompt(text.with(opening(question.run())));
                }
            }
        } catch (WorldException refused) {
            throw node.refuse("This question cannot be drawn. " + refused.getMessage());
        }
        throw node.refuse("Too few situations suit this question. Ask for less, or use another maze.");
    }

    private @Nullable Question aboutGhost(World drawn, GhostName name) {
        Game game = new Game(drawn);
        Ghost asked = game.ghost(name);
        Tile tile = ask == Ask.TARGET ? asked.target() : asked.aim();
        boolean suits =
                switch (ask) {
                    case TURN -> asked.choices() > 1;
                    case AIM, TARGET -> tile != null && drawn.maze().contains(tile);
                    default -> true;
                };
        return suits ? GhostQuestions.of(ask, Run.of(drawn, List.of(Move.STAY)), name) : null;
    }

    private @Nullable Question aboutPac(World drawn, Draws draws, Random random) {
        return ask == Ask.TILE
                ? PacQuestions.tile(drawn, draws.pac().tile())
                : PacQuestions.end(drawn, commands, bumps, random);
    }

    private static Facts opening(Run run) {
        return new Facts(run, 0, Map.of());
    }
}
