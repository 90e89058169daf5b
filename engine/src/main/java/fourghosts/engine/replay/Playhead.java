package fourghosts.engine.replay;

import fourghosts.engine.Move;
import fourghosts.engine.game.Footsteps;
import fourghosts.engine.game.Game;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position in a replay, which only moves forwards: {@code do { use(head.frame()); } while
 * (head.advance());}
 */
public final class Playhead {
    private final Replay replay;
    private final Recording recording;
    private final Game game;
    private int nextAim;
    private int nextPrint;
    private int nextMark;

    Playhead(Replay replay) {
        this(replay, new Game(replay.world()));
        applyAims();
    }

    private Playhead(Replay replay, Game game) {
        this.replay = replay;
        this.recording = replay.recording();
        this.game = game;
    }

    /** Another playhead at the same frame. */
    public Playhead copy() {
        Playhead copy = new Playhead(replay, game.copy());
        copy.nextAim = nextAim;
        return copy;
    }

    /** The live game, to read or copy but not to step. It does not hide secret ghosts' aims. */
    public Game game() {
        return game;
    }

    public boolean isAtEnd() {
        return game.isOver() || (game.tick() >= recording.ticks() && !(replay.isPadded() && game.isBeforeMinSeconds()));
    }

    /** The move that the next {@link #advance} will play. */
    public Move nextMove() {
        return game.tick() < recording.ticks() ? recording.move(game.tick() + 1) : Move.STAY;
    }

    /** Goes to the next frame; false, and no change, if this is the last. */
    public boolean advance() {
        return advance(null);
    }

    boolean advance(@Nullable Footsteps listener) {
        if (isAtEnd()) {
            return false;
        }
        game.step(nextMove(), listener);
        applyAims();
        return true;
    }

    /** Goes on to this tick, or to the last frame if that comes first. */
    public Playhead advanceTo(int tick) {
        while (game.tick() < tick && !isAtEnd()) {
            advance();
        }
        return this;
    }

    private void applyAims() {
        List<Recording.Aim> aims = recording.aims();
        while (nextAim < aims.size() && aims.get(nextAim).tick() <= game.tick()) {
            Recording.Aim aim = aims.get(nextAim++);
            if (game.world().hasGhost(aim.ghost())) {
                game.setAim(aim.ghost(), aim.x(), aim.y());
            }
        }
    }

    /** The line that caused this tick, or {@link Recording#NO_LINE}. */
    public int line() {
        return recording.line(game.tick());
    }

    public Frame frame() {
        return Frame.of(game, replay.secretGhosts(), line(), output(), marks());
    }

    /** The board now: needed at frame 0, and after any frame that {@link #hasNewBoard}. */
    public Board board() {
        return Board.of(game);
    }

    public boolean hasNewBoard() {
        return game.hasNewBoard();
    }

    private List<String> output() {
        List<Recording.Print> prints = recording.prints();
        while (nextPrint < prints.size() && prints.get(nextPrint).tick() < game.tick()) {
            nextPrint++;
        }
        List<String> output = new ArrayList<>();
        for (int i = nextPrint; i < prints.size() && prints.get(i).tick() == game.tick(); i++) {
            output.add(prints.get(i).text());
        }
        return output;
    }

    private List<Frame.MarkView> marks() {
        List<Recording.Mark> marks = recording.marks();
        while (nextMark < marks.size() && marks.get(nextMark).tick() < game.tick()) {
            nextMark++;
        }
        List<Frame.MarkView> shown = new ArrayList<>();
        for (int i = nextMark; i < marks.size() && marks.get(i).tick() == game.tick(); i++) {
            Recording.Mark mark = marks.get(i);
            shown.add(new Frame.MarkView(mark.x(), mark.y(), mark.colour()));
        }
        return shown;
    }
}
