package fourghosts.engine.game;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.world.GhostStart;
import org.jspecify.annotations.Nullable;

/** A live view of one ghost in one game: it changes as that game steps. */
public final class Ghost {
    private final State game;
    private final GhostBody body;

    Ghost(State game, GhostBody body) {
        this.game = game;
        this.body = body;
    }

    public GhostName name() {
        return body.start.name();
    }

    public Tile tile() {
        return Tile.at(body.tile);
    }

    public GhostState state() {
        return body.publicState();
    }

    /** The direction of its last move. */
    public Direction heading() {
        return Direction.at(body.heading);
    }

    /** Its coming move; null while it waits or has no way to go. */
    public @Nullable Direction next() {
        return body.next == GhostBody.NO_STEP ? null : Direction.at(body.next);
    }

    /** Where its own rule, or its custom aim, points now, in any mode and state. */
    public Tile aim() {
        return Aims.tile(Aims.aim(game, body));
    }

    /** What drives its coming move; null while it waits or is frightened. */
    public @Nullable Tile target() {
        return switch (state()) {
            case WAITING, FRIGHTENED -> null;
            case LEAVING, EATEN -> Tile.at(Steering.errand(game, body).goal());
            case ROAMING -> Aims.tile(Aims.target(game, body));
        };
    }

    /**
     * The neighbour, unwrapped, that it has chosen (its own tile if none). As a custom aim this gives
     * the same Classroom move and no more away, so it is what a secret ghost's recording holds.
     */
    public Tile chosenTile() {
        Direction next = next();
        return next == null ? tile() : tile().step(next);
    }

    public Tile corner() {
        return game.stage.corners[body.index];
    }

    public boolean hasCustomAim() {
        return body.hasCustomAim;
    }

    public boolean owesReversal() {
        return body.owesReversal;
    }

    /** Whether it is frightened, or turned blue in the house and will come out so. */
    public boolean isBlue() {
        return body.blue || body.state == GhostBody.FRIGHTENED;
    }

    /** Whether it is blue and about to recover. A flash lasts 0.4 s. */
    public boolean isFlashing() {
        return isBlue() && game.frightLeft <= game.stage.table.flashes() * Time.SECOND * 2 / 5;
    }

    /** Whether this is Blinky with so little food left that he chases in scatter too. */
    public boolean isElroy() {
        return Aims.isElroy(game, body);
    }

    /** Whether it is Blinky or Pinky in the Sequel's opening scatter. */
    public boolean picksCornerByChance() {
        return Aims.picksCornerByChance(game, body);
    }

    /** Whether it roams on a tile where it may not turn upwards. */
    public boolean isBarredFromUp() {
        return Steering.isBarredFromUp(game, body);
    }

    /** How many ways on it has, as a roaming or frightened ghost: two or more at a junction. */
    public int choices() {
        return Integer.bitCount(Steering.waysOn(game, body));
    }

    /** Its speed in per cent, on this tile and in this state. */
    public int speed() {
        return body.state == GhostBody.WAITING ? 0 : Pursuit.speed(game, body);
    }

    /** Whether it leaves the house at a set time, not by the dot counters. */
    public boolean leavesByClock() {
        return Releases.goesByClock(game, body);
    }

    public GhostStart start() {
        return body.start;
    }
}
