package fourghosts.engine.game;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.maze.House;
import fourghosts.engine.maze.KillScreen;
import fourghosts.engine.maze.Landmarks;
import fourghosts.engine.maze.Larder;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Level;
import fourghosts.engine.rules.Phase;
import fourghosts.engine.rules.Rules;
import fourghosts.engine.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The world, its rules and one level, worked out once into what the game loop reads. Immutable. */
final class Stage {
    /** The parts of a {@link #terrain} entry: a bit for each open direction, and two flags. */
    static final int EXITS = 15;

    static final int NO_UP = 16;
    static final int SLOW = 32;

    final World world;
    final Rules rules;
    final boolean cabinet;
    final int level;
    final Level table;
    final Level.Speeds speeds;
    final Maze maze;
    final Larder larder;
    final @Nullable House house;
    final @Nullable KillScreen killScreen;
    final List<Phase> phases;
    final FruitPlan fruit;

    /** How long Pac-Man's step on bare floor lasts, in time units. */
    final int stepTime;

    final int frightStepTime;
    final int frightTime;
    final int tileProgress;
    final int ghostSpeed;
    final int elroyDots;

    /** How much food ends the level. The kill screen does not hold that much. */
    final int foodNeeded;

    /** By ghost index. */
    final Tile[] corners;

    /** When each ghost leaves the house by the clock, in time units, by ghost index. */
    final long[] releases = new long[GhostName.ALL.size()];

    /** All that a ghost asks of a tile on this level, in one look-up by tile index. */
    final byte[] terrain;

    /** Unguarded: a stage has only final fields besides, so threads at worst each build their own. */
    private @Nullable Stage next;

    Stage(World world, int level) {
        this.world = world;
        this.level = level;
        rules = world.rules();
        cabinet = rules.isCabinet();
        table = rules.level(level);
        speeds = table.speeds();
        Maze whole = world.mazes().at(level);
        killScreen = world.killScreen() && KillScreen.strikes(level) ? KillScreen.of(whole) : null;
        maze = killScreen == null ? whole : killScreen.maze();
        larder = maze.food();
        house = maze.house();
        List<Double> schedule = world.schedule();
        phases = schedule == null ? rules.schedule(level) : Phase.alternating(schedule);
        tileProgress = rules.tileProgress();
        ghostSpeed = speeds.ghost();
        elroyDots = table.elroyDots();
        stepTime = tileProgress / speeds.pac();
        frightStepTime = tileProgress / speeds.pacInFright();
        frightTime = table.frightSeconds() * Time.SECOND;
        int food = whole.food().count() - (whole.cell(world.pac().tile()).isFood() ? 1 : 0);
        foodNeeded = killScreen == null ? food : Math.max(food, larder.count() + 1);
        Landmarks landmarks = cabinet ? maze.landmarks() : null;
        corners = landmarks == null ? cornersOf(maze) : landmarks.corners().toArray(new Tile[0]);
        world.ghosts().forEach(it -> releases[it.name().index()] = Time.units(it.release()));
        terrain = maze.exitTable();
        if (landmarks != null && rules.hasNoUpTiles()) {
            landmarks.noUp().forEach(tile -> terrain[tile.index()] |= NO_UP);
        }
        if (landmarks != null && rules.hasSlowTunnels(level)) {
            landmarks.slow().forEach(tile -> terrain[tile.index()] |= SLOW);
        }
        fruit = new FruitPlan(rules, whole, landmarks);
    }

    private static Tile[] cornersOf(Maze maze) {
        int right = maze.width() - 2;
        int bottom = maze.height() - 1;
        return new Tile[] {new Tile(right, 0), new Tile(1, 0), new Tile(right, bottom), new Tile(1, bottom)};
    }

    boolean isLast() {
        return level - world.level() + 1 == world.levels();
    }

    Stage next() {
        Stage known = next;
        if (known == null) {
            known = new Stage(world, level + 1);
            next = known;
        }
        return known;
    }
}
