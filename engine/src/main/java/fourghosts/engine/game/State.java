package fourghosts.engine.game;

import fourghosts.engine.GhostName;
import fourghosts.engine.maze.Larder;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that changes in a game. A round is the play from one start to a death or new level. */
final class State {
    static final int NO_FRUIT = -1;

    Stage stage;

    /** The ghosts present, in ghost order. */
    final GhostBody[] ghosts;

    /** A bit for each piece of food still there, by its number in the larder. */
    final long[] food;

    int tick;
    long clock;
    int roundStartTick;
    long roundStartClock;
    int score;
    int lives;
    boolean over;

    /** What the last tick did; see {@link Happenings}. */
    long events;

    int pac;
    int facing;
    int foodLeft;

    int phase;
    boolean chasing;
    long phaseLeft;
    int frightLeft;
    int ghostsEatenInFright;

    /** A bit for each ghost still waiting in the house, by ghost index. */
    int waiting;

    boolean diedOnLevel;
    int houseDots;
    int timeWithoutDot;

    /** Which of the plan's routes the fruit follows, or {@link #NO_FRUIT}. */
    int fruitRoute;

    int fruitAge;

    State(Stage stage) {
        this.stage = stage;
        List<GhostStart> starts = stage.world.ghosts();
        ghosts = new GhostBody[starts.size()];
        Arrays.setAll(ghosts, i -> new GhostBody(starts.get(i)));
        int mostFood = stage.larder.count();
        for (Maze maze : stage.world.mazes().all()) {
            mostFood = Math.max(mostFood, maze.food().count());
        }
        food = new long[(mostFood + 63) / 64];
    }

    State(State original) {
        stage = original.stage;
        ghosts = new GhostBody[original.ghosts.length];
        for (int i = 0; i < ghosts.length; i++) {
            ghosts[i] = new GhostBody(original.ghosts[i]);
        }
        food = original.food.clone();
        copyCounters(original);
    }

    boolean hasFood(int number) {
        return number != Larder.NOTHING && (food[number >> 6] >>> number & 1) != 0;
    }

    @Nullable
    GhostBody find(GhostName name) {
        for (GhostBody ghost : ghosts) {
            if (ghost.index == name.index()) {
                return ghost;
            }
        }
        return null;
    }

    void copyFrom(State other) {
        if (stage != other.stage) {
            if (!stage.world.equals(other.stage.world)) {
                throw new IllegalArgumentException("A game can only copy another of the same world");
            }
            stage = other.stage;
        }
        for (int i = 0; i < ghosts.length; i++) {
            ghosts[i].copyFrom(other.ghosts[i]);
        }
        System.arraycopy(other.food, 0, food, 0, food.length);
        copyCounters(other);
    }

    private void copyCounters(State other) {
        tick = other.tick;
        clock = other.clock;
        roundStartTick = other.roundStartTick;
        roundStartClock = other.roundStartClock;
        score = other.score;
        lives = other.lives;
        over = other.over;
        events = other.events;
        pac = other.pac;
        facing = other.facing;
        foodLeft = other.foodLeft;
        phase = other.phase;
        chasing = other.chasing;
        phaseLeft = other.phaseLeft;
        frightLeft = other.frightLeft;
        ghostsEatenInFright = other.ghostsEatenInFright;
        waiting = other.waiting;
        diedOnLevel = other.diedOnLevel;
        houseDots = other.houseDots;
        timeWithoutDot = other.timeWithoutDot;
        fruitRoute = other.fruitRoute;
        fruitAge = other.fruitAge;
    }
}
