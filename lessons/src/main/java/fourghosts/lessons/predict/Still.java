package fourghosts.lessons.predict;

import fourghosts.engine.GhostName;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.replay.Board;
import fourghosts.engine.replay.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question as the learner gets it, without its answer. In the frame no ghost has an aim or target,
 * and its {@code next} is the heading with which it arrived.
 */
public record Still(
        Ask ask,
        String prompt,
        Ask.Pick pick,
        @Nullable GhostName ghost,
        @Nullable String code,
        Board board,
        Frame frame) {

    public static Still of(Question question) {
        Game game = question.run().at(0);
        Frame.PacView pac = new Frame.PacView(game.pac().x(), game.pac().y(), game.facing());
        List<Frame.GhostView> ghosts =
                game.ghosts().stream().map(Still::withoutPlans).toList();
        Frame frame = new Frame(
                0, 0, game.mode(), 0, null, pac, ghosts, List.of(), null, null, null, null, List.of(), List.of());
        return new Still(
                question.ask(),
                question.prompt(),
                question.ask().pick(),
                question.ghost(),
                question.code(),
                Board.of(game),
                frame);
    }

    private static Frame.GhostView withoutPlans(Ghost ghost) {
        return new Frame.GhostView(
                ghost.name(),
                ghost.tile().x(),
                ghost.tile().y(),
                ghost.state(),
                ghost.heading(),
                null,
                null,
                null,
                null,
                null);
    }
}
