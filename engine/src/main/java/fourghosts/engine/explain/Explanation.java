package fourghosts.engine.explain;

import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import java.util.List;

/**
 * Why a ghost will make its next move, in one frame, shaped as the API carries it. Places are
 * {@code [x, y]}.
 *
 * @param aimWorking the formula with this frame's numbers in it, a line for each step
 * @param shapes the aim's construction, to draw on the maze
 * @param candidates all four directions in tie order; none for a waiting ghost
 * @param path the tiles that the ghost will step on next
 */
public record Explanation(
        GhostName name,
        GhostState state,
        String aimFormula,
        List<String> aimWorking,
        String targetReason,
        List<Shape> shapes,
        List<Candidate> candidates,
        String decision,
        List<List<Integer>> path) {

    public static Explanation of(Game game, Ghost ghost, List<Tile> path) {
        AimWorking aim = AimWorking.of(game, ghost);
        Decision decision = Decision.of(game, ghost);
        return new Explanation(
                ghost.name(),
                ghost.state(),
                aim.formula(),
                aim.lines(),
                TargetReason.of(game, ghost),
                aim.shapes(),
                decision.candidates(),
                decision.sentence(),
                path.stream().map(Tile::toList).toList());
    }
}
