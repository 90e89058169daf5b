package fourghosts.engine.game;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Mode;
import fourghosts.engine.Move;
import fourghosts.engine.Outcome;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.KillScreen;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Fruit;
import fourghosts.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game in play: mutable, deterministic, and for one thread at a time.
 *
 * <p>{@link #step}, {@link #copyFrom}, the keys and every accessor that returns a primitive or an
 * enum work without allocating. Tiles given as an {@code int} are {@link Tile#index}es.
 */
public final class Game {
    /** The greatest size of either coordinate of a custom aim. */
    public static final int MAX_AIM = 1_000_000;

    private final State state;

    /** The game at frame 0. */
    public Game(World world) {
        state = new State(new Stage(world, world.level()));
        Rounds.startGame(state);
    }

    private Game(State original) {
        state = new State(original);
    }

    public Game copy() {
        return new Game(state);
    }

    /** Makes this game the same as another of the same world. */
    public void copyFrom(Game other) {
        state.copyFrom(other.state);
    }

    /** Plays one tick. Once the game {@link #isOver} this does nothing. */
    public void step(Move move) {
        step(move, null);
    }

    /** Plays one tick and tells the listener of each step that a ghost takes in it. */
    public void step(Move move, @Nullable Footsteps listener) {
        if (!state.over) {
            Tick.play(state, move.index(), listener);
        }
    }

    /** Replaces a ghost's aim from this frame until it is set again, and decides its next afresh. */
    public void setAim(GhostName name, int x, int y) {
        if (!isAimInRange(x, y)) {
            throw new IllegalArgumentException("An aim must lie within " + MAX_AIM + " tiles");
        }
        GhostBody ghost = body(name);
        ghost.hasCustomAim = true;
        ghost.customX = x;
        ghost.customY = y;
        ghost.next = Steering.decide(state, ghost);
    }

    public static boolean isAimInRange(long x, long y) {
        return x >= -MAX_AIM && x <= MAX_AIM && y >= -MAX_AIM && y <= MAX_AIM;
    }

    /**
     * A 64-bit hash of all that decides what further moves will do. It leaves out the score and the
     * time, except where a coming release or chance depends on the time.
     */
    public long key() {
        return Keys.of(state, true);
    }

    /** As {@link #key}, but blind to which dots are left. Energizers still count. */
    public long keyWithoutFood() {
        return Keys.of(state, false);
    }

    public World world() {
        return state.stage.world;
    }

    /** This level's maze, as damaged if it is the kill screen. */
    public Maze maze() {
        return state.stage.maze;
    }

    public @Nullable KillScreen killScreen() {
        return state.stage.killScreen;
    }

    public boolean isOver() {
        return state.over;
    }

    /** {@link Outcome#FINISHED} until the game is over. */
    public Outcome outcome() {
        if (!state.over) {
            return Outcome.FINISHED;
        }
        return state.lives == 0 ? Outcome.CAUGHT : Outcome.CLEARED;
    }

    public int tick() {
        return state.tick;
    }

    /** Time since frame 0, in {@link Time} units. */
    public long clock() {
        return state.clock;
    }

    /** Seconds since frame 0. */
    public double time() {
        return Time.seconds(state.clock);
    }

    /** Whether Pac-Man must still stay, should the moves run out now. */
    public boolean isBeforeMinSeconds() {
        return !state.over && state.clock < Time.units(world().minSeconds());
    }

    public Mode mode() {
        return state.chasing ? Mode.CHASE : Mode.SCATTER;
    }

    public int score() {
        return state.score;
    }

    public int level() {
        return state.stage.level;
    }

    /** Lives left, counting the one in play. */
    public int lives() {
        return state.lives;
    }

    /** {@link Time} units of fright left, or 0. */
    public int frightLeft() {
        return state.frightLeft;
    }

    public int ghostsEatenInFright() {
        return state.ghostsEatenInFright;
    }

    public Tile pac() {
        return Tile.at(state.pac);
    }

    public int pacIndex() {
        return state.pac;
    }

    public Direction facing() {
        return Direction.at(state.facing);
    }

    /** The step ahead of Pac-Man as Pinky and Inky reckon it: (-1, -1) for up on a cabinet. */
    public Tile ahead() {
        return new Tile(Aims.aheadX(state), Aims.aheadY(state));
    }

    public boolean canGo(Direction direction) {
        return (maze().exits(state.pac) >> direction.index() & 1) != 0;
    }

    /** Views of the ghosts present, in ghost order. */
    public List<Ghost> ghosts() {
        List<Ghost> views = new ArrayList<>(state.ghosts.length);
        for (GhostBody body : state.ghosts) {
            views.add(new Ghost(state, body));
        }
        return views;
    }

    /** A view of a ghost, which must be in the world. */
    public Ghost ghost(GhostName name) {
        return new Ghost(state, body(name));
    }

    public int ghostCount() {
        return state.ghosts.length;
    }

    /** The tile of the nth ghost present, counting from 0. */
    public int ghostIndex(int nth) {
        return state.ghosts[nth].tile;
    }

    public GhostState ghostState(int nth) {
        return state.ghosts[nth].publicState();
    }

    /** How much more food ends the level. Only the kill screen has less than that on show. */
    public int foodLeft() {
        return state.foodLeft;
    }

    /** Dots and energizers eaten on this level. */
    public int foodEaten() {
        return state.stage.foodNeeded - state.foodLeft;
    }

    public boolean hasFood(int tile) {
        return state.hasFood(state.stage.larder.numberAt(tile));
    }

    /** The least number, from this one up, of food that is left in {@link Maze#food}; else -1. */
    public int nextFood(int from) {
        for (int word = from >> 6; word < state.food.length; word++) {
            long bits = word == from >> 6 ? state.food[word] & -1L << from : state.food[word];
            if (bits != 0) {
                return word * 64 + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }

    /** The dots and energizers left, in reading order. */
    public List<Tile> food() {
        List<Tile> left = new ArrayList<>();
        for (int number = nextFood(0); number >= 0; number = nextFood(number + 1)) {
            left.add(state.stage.larder.tiles().get(number));
        }
        return left;
    }

    /** What a tile holds now: floor once its food is eaten, wall off the board. */
    public Cell cell(Tile tile) {
        Cell cell = maze().cell(tile);
        return cell.isFood() && !hasFood(tile.index()) ? Cell.FLOOR : cell;
    }

    /** The fruit on the board, if any. */
    public @Nullable Fruit fruit() {
        return state.fruitRoute == State.NO_FRUIT ? null : Bonus.kind(state);
    }

    /** The fruit's tile, or -1. */
    public int fruitIndex() {
        return state.fruitRoute == State.NO_FRUIT ? -1 : Bonus.tile(state);
    }

    /** Whether the last tick had such an event. */
    public boolean happened(EventType type) {
        return Happenings.has(state.events, type);
    }

    /** Whether a ghost caught Pac-Man in the last tick, be it his last life or not. */
    public boolean lostLife() {
        return Happenings.hasCatcher(state.events);
    }

    /** Whether the last tick changed the maze or put food back. */
    public boolean hasNewBoard() {
        return happened(EventType.LEVEL) || (happened(EventType.DEATH) && killScreen() != null);
    }

    /** The events of the last tick. */
    public List<Event> events() {
        return Happenings.unpack(state.events);
    }

    private GhostBody body(GhostName name) {
        GhostBody body = state.find(name);
        if (body == null) {
            throw new IllegalArgumentException(name.title() + " is not in this world");
        }
        return body;
    }
}
