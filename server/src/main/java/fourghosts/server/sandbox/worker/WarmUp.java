package fourghosts.server.sandbox.worker;

import fourghosts.engine.codec.Codec;
import fourghosts.engine.game.Game;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.server.language.ScriptReader;
import fourghosts.server.sandbox.commands.Commands;
import fourghosts.server.sandbox.js.Interpreter;
import fourghosts.server.sandbox.protocol.Order;
import fourghosts.server.sandbox.protocol.OrderCodec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Scripts for a new worker to practise on, so that no learner waits for classes or the compiler. */
final class WarmUp {
    private static final String MOVES = "pac_game() left(5) up(6) wait(1) right(10)";

    private static final String LOOPS = """
      function turn(n) { for (let i = 0; i < n; i++) { if (can_go("left")) left(); else up(1) } }
      let count = 0
      while (count < 8) { turn(ghosts().some((g) => g.x < 0) ? 1 : 2); count += 1; print("at", pac().x, `${ghost("inky").aim}`) }
      """;

    private static final String SEARCH = """
      const WAYS = {up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0]}
      const seen = new Set(), queue = [pac()]
      while (queue.length > 0 && seen.size < 60) {
        const {x, y} = queue.shift()
        for (const [way, [dx, dy]] of Object.entries(WAYS)) {
          const key = (x + dx) + "," + (y + dy)
          if (tile(x + dx, y + dy) === "wall" || seen.has(key)) continue
          seen.add(key)
          queue.push({x: x + dx, y: y + dy, way})
        }
      }
      ghost_brain("blinky", (state) => ({x: Math.max(state.pac.x, 1), y: Math.abs(state.me.y)}))
      const near = dots().filter((dot) => steps(pac(), dot) < 9).sort((a, b) => a.x - b.x)
      const safe = Object.keys(WAYS).map((way) => look_ahead([way, ...["stay"]])).some((f) => !f.caught)
      go(safe && ghosts().length ? towards(near[0]) : "up")
      mark(near[0], "red")
      answer(JSON.stringify(new Map([[1, Math.random()]]).get(1)))
      """;

    /** Each loads a part of the interpreter or the reader that is slow to load. */
    private static final List<String> RARITIES = List.of(
            "right(????)",
            "lefft(1)",
            "left(-1)",
            "left(1\nup(2)",
            "class A { m() { return null.x } }; new A().m()",
            "print(/^(a+),\\d$/.test('a,1'), 'a b'.split(' ').join().toUpperCase(), 1.5.toFixed(1))");

    private static final int MOVES_PER_ROUND = 8;

    private WarmUp() {}

    static void loadAllButInterpreter(ScriptReader reader) {
        var unusedGame = new Game(Codec.decodeWorld(Codec.encode(World.classic())));
        var unusedScript = reader.read(MOVES);
    }

    /** What must be quick before the worker takes its first job. */
    static void essentials(ScriptReader reader, Interpreter interpreter) {
        Stream.of(MOVES, LOOPS).forEach(code -> practise(code, reader, interpreter));
    }

    /** The rest, on an interpreter of its own, so that it keeps no job waiting. */
    static void drill(ScriptReader reader, int rounds, Runnable awaitLull) {
        try (var interpreter = new Interpreter(Commands.names())) {
            List<String> scripts = new ArrayList<>(RARITIES);
            for (int round = 0; round < rounds; round++) {
                scripts.addAll(List.of(SEARCH, LOOPS));
                scripts.addAll(Collections.nCopies(MOVES_PER_ROUND, MOVES));
            }
            for (String code : scripts) {
                awaitLull.run();
                practise(code, reader, interpreter);
            }
        } catch (RuntimeException | Error e) {
            // A script that fills the heap is told so; the worker is only a little colder.
            if (!FullHeap.caused(e)) {
                throw e;
            }
        }
    }

    private static void practise(String code, ScriptReader reader, Interpreter interpreter) {
        var job = new ScriptJob(code, List.of(World.classic()), Permissions.PLAYGROUND);
        Order order = OrderCodec.decode(OrderCodec.encode(new Order(job, Duration.ZERO)));
        interpreter.meter().fill(order.statements(), order.statements(), () -> {});
        var unused = new Job(order.job(), reader, interpreter).play();
    }
}
