package fourghosts.engine.solver.search;

import fourghosts.engine.Move;
import fourghosts.engine.game.EventType;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Progress;
import java.util.List;

/** A game, its progress towards a goal, and the moves that a search made to get there. */
public final class Node {
    private final Game game;
    private final Progress progress;
    private Trail trail = Trail.EMPTY;
    private long foodKey;

    /** A start with no moves made. It works on copies, so the arguments stay as they are. */
    public Node(Game game, Progress progress) {
        this.game = game.copy();
        this.progress = progress.copy();
    }

    public Game game() {
        return game;
    }

    public Progress progress() {
        return progress;
    }

    /** Equal for two nodes of one search that have the same food left. */
    public long foodKey() {
        return foodKey;
    }

    public List<Move> moves() {
        return trail.moves();
    }

    public Node copy() {
        var copy = new Node(game, progress);
        copy.trail = trail;
        copy.foodKey = foodKey;
        return copy;
    }

    /** Takes over another node's state, for trying things out: the moves are not kept. */
    public void imitate(Node other) {
        game.copyFrom(other.game);
        progress.copyFrom(other.progress);
        foodKey = other.foodKey;
    }

    /** Plays a move without adding it to {@link #moves}. */
    public void tryOut(Move move) {
        game.step(move);
        progress.observe(game);
        if (game.hasNewBoard()) {
            foodKey = Hashes.mix(game.killScreen() == null ? 0 : foodKey, game.level());
        } else if (game.happened(EventType.DOT) || game.happened(EventType.ENERGIZER)) {
            foodKey += Hashes.mix(Hashes.mix(1, game.pacIndex()), 0);
        }
    }

    /** A new node, further on by these moves. */
    public Node after(List<Move> moves) {
        Node later = copy();
        for (Move move : moves) {
            later.tryOut(move);
            later.trail = later.trail.then(move);
        }
        return later;
    }

    Trail trail() {
        return trail;
    }

    void follow(Node parent, Move move) {
        imitate(parent);
        tryOut(move);
        trail = parent.trail.then(move);
    }

    int commandsWith(Move move) {
        return trail.commandsWith(move);
    }
}
