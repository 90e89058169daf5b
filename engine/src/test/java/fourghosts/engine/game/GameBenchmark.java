package fourghosts.engine.game;

import fourghosts.engine.Move;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Ticks and copies a second on one thread, on a full-size maze with four ghosts. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class GameBenchmark {
    @Param({"classroom", "arcade"})
    public String rules = "classroom";

    private Game start = new Game(World.classic());
    private Game game = start;
    private Game[] pool = {};
    private int noise = 1;
    private int turn;

    @Setup
    public void startGames() {
        start = new Game(WorldReader.read(Map.of("rules", rules)));
        game = start.copy();
        pool = new Game[16];
        for (int i = 0; i < pool.length; i++) {
            for (int ticks = 0; ticks < 7; ticks++) {
                tick();
            }
            pool[i] = game.copy();
        }
    }

    /** A walker who picks any direction at random each tick, and starts again when he dies. */
    @Benchmark
    public int tick() {
        noise = noise * 1_664_525 + 1_013_904_223;
        game.step(Move.at(noise >>> 30));
        if (game.lostLife() || game.isOver()) {
            game.copyFrom(start);
        }
        return game.score();
    }

    @Benchmark
    public Game copyFrom() {
        game.copyFrom(pool[turn++ & 15]);
        return game;
    }

    /** As {@link #copyFrom}, but into a newly allocated game. */
    @Benchmark
    public Game copy() {
        return pool[turn++ & 15].copy();
    }
}
