package fourghosts.server.bench;

import fourghosts.engine.world.World;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.server.reference.Reference;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxSettings;
import fourghosts.server.sandbox.Sandboxes;
import java.util.List;

/** Times scripts through the sandbox alone, with no HTTP, to tell its share of a run. */
public final class SandboxSpeed {
    static final String SENSOR_BOT = """
      pac_game({ghosts: [{name: "clyde", x: 15, y: 14, release: 9000}]})
      const ways = ["up", "left", "down", "right"]
      for (let i = 0; i < 600; i++) {
        const me = pac()
        const near = ghosts().some((g) => Math.abs(g.x - me.x) + Math.abs(g.y - me.y) < 3)
        const open = ways.filter((way) => can_go(way))
        go(open[(score() + i + (near ? 1 : 0)) % open.length])
      }
      """;

    static final String SEARCHES = """
      const ways = [[0, -1], [-1, 0], [0, 1], [1, 0]]
      for (let i = 0; i < 250; i++) {
        const seen = new Set(), queue = [pac()]
        while (queue.length > 0) {
          const at = queue.shift()
          for (const way of ways) {
            const x = at.x + way[0], y = at.y + way[1]
            if (!seen.has(y * 64 + x) && tile(x, y) !== "wall") {
              seen.add(y * 64 + x)
              queue.push({x, y})
            }
          }
        }
      }
      """;

    private record Work(String name, String code, int times, int maxTicks) {
        Work(String name, String code, int times) {
            this(name, code, times, Permissions.DEFAULT_MAX_TICKS);
        }
    }

    private SandboxSpeed() {}

    public static void main(String[] args) {
        List<Work> works = List.of(
                new Work("four commands", "pac_game() left(5) up(6) right(10)", 5_000),
                new Work("sensors on 600 ticks", SENSOR_BOT, 60),
                new Work("look_ahead bot", Reference.load().bot(), 15),
                new Work("250 searches", SEARCHES, 7),
                new Work("70,000 moves", "pac_game({ghosts: []}); for (let i = 0; i < 7e4; i++) up()", 5, 70_000),
                new Work("endless loop", "while (true) {}", 3));
        long start = System.nanoTime();
        try (Sandbox sandbox = Sandbox.start(SandboxSettings.forServer())) {
            sandbox.awaitReady();
            System.out.printf("ready in %d ms%n", (System.nanoTime() - start) / 1_000_000);
            works.forEach(work -> time(sandbox, work));
        }
    }

    private static void time(Sandbox sandbox, Work work) {
        var timings = new Timings();
        String outcome = "";
        for (int i = 0; i < work.times(); i++) {
            var job = new ScriptJob(
                    work.code() + " // " + i,
                    List.of(World.classic()),
                    Permissions.PLAYGROUND.withMaxTicks(work.maxTicks()));
            long start = System.nanoTime();
            ScriptResult result = sandbox.runner().run(job);
            timings.addSince(start);
            outcome = Sandboxes.outcome(result.played().get(0));
        }
        System.out.printf("%-22s %-9s %s%n", work.name(), outcome, timings);
    }
}
