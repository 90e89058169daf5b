package fourghosts.server.sandbox;

import static fourghosts.server.sandbox.Sandboxes.NO_GHOSTS;
import static fourghosts.server.sandbox.Sandboxes.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What takes more than one world or one run to show. */
class JobsTest {
    private static final String WANDER = """
      for (let i = 0; i < 30; i++) go(["up", "left", "down", "right"][Math.floor(Math.random() * 4)])
      print(Math.random(), Date.now(), new Date(), Math.sin(1e10), ghosts())
      """;

    @Test
    void aScriptGivesTheSameResultAHundredTimes() {
        ScriptResult first = run(job(WANDER, World.classic()));
        for (int i = 0; i < 100; i++) {
            assertThat(run(job(WANDER, World.classic()))).isEqualTo(first);
        }
    }

    @Test
    void theWorldSeedsChance() {
        String code = "print(Math.random())";
        List<String> seven = output(job(code, NO_GHOSTS.with("seed", 7)));
        assertThat(output(job("pac_game({seed: 7})\n" + code))).isEqualTo(seven);
        assertThat(output(job(code))).isNotEqualTo(seven);
    }

    @Test
    void nothingIsLeftForTheNextWorldOrRun() {
        String code = """
        print(globalThis.left_over, [].left_over, left.left_over, RegExp.$1, Symbol.for("s").left_over)
        globalThis.left_over = Object.prototype.left_over = left.left_over = 1;
        /(secret)/.test("secret")
        """;
        var twoWorlds = new ScriptJob(code, List.of(NO_GHOSTS, NO_GHOSTS), Permissions.LESSON);
        for (int i = 0; i < 2; i++) {
            assertThat(run(twoWorlds).played())
                    .extracting(played -> Sandboxes.replay(played).output().get(0))
                    .containsOnly("undefined undefined undefined  undefined");
        }
    }

    @Test
    void worldsShareOneBudget() {
        var job = new ScriptJob(
                "left(1)\nfor (let i = 0; i < 400; i++) dots()",
                Collections.nCopies(4, NO_GHOSTS),
                Permissions.LESSON.withStatements(500_000));
        List<ScriptResult.Played> played = run(job).played();
        assertThat(played).extracting(Sandboxes::outcome).containsExactly("finished", "finished", "limit", "limit");
        assertThat(played).extracting(each -> each.recording().ticks()).containsExactly(1, 1, 1, 0);
    }

    @Test
    void anErrorInOneWorldSparesTheNext() {
        var job = new ScriptJob("ghost('inky')", List.of(NO_GHOSTS, World.classic()), Permissions.LESSON);
        assertThat(run(job).played()).extracting(Sandboxes::outcome).containsExactly("error", "finished");
    }

    @Test
    void aRaisedTickLimitRaisesTheOthers() {
        var job = new ScriptJob(
                "for (let i = 0; i < 3000; i++) { print(i); stay(24) }",
                List.of(NO_GHOSTS),
                Permissions.PLAYGROUND.withMaxTicks(80_000));
        ScriptResult result = run(job);
        assertThat(result.warnings()).isEmpty();
        assertThat(result.played().get(0).recording().ticks()).isEqualTo(72_000);
    }

    @Test
    void aSecretGhostMovesByItsBrainButItsRecordingHoldsOnlyItsSteps() {
        String brain = "ghost_brain('blinky', (state) => [state.pac.x - 9, state.pac.y - 30])\n";
        World world = World.classic().with("schedule", List.of(0)).with("minSeconds", 5);
        Replay open =
                Sandboxes.replay(run(job(brain + "left(4)", world)).played().get(0));
        Replay secret = Sandboxes.replay(
                run(withSecret(brain, "left(4)", world)).played().get(0));

        assertThat(secret.recording().aims()).hasSize(21).allSatisfy(aim -> {
            Tile tile = secret.gameAt(aim.tick()).ghost(GhostName.BLINKY).tile();
            assertThat(tile)
                    .isEqualTo(open.gameAt(aim.tick()).ghost(GhostName.BLINKY).tile());
            assertThat(tile.squaredDistanceTo(new Tile(aim.x(), aim.y()))).isEqualTo(1);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "ghost_brain(",
                "ghost_brain('blinky', (state) => state.tick ? oops : [1, 1])",
                "ghost_brain('blinky', () => 'left')"
            })
    void aBrokenSecretBrainIsNotTheLearnersError(String brain) {
        ScriptJob job = withSecret(brain, "try { left(1) } catch (e) {}", World.classic());
        assertThatThrownBy(() -> run(job))
                .isInstanceOf(SandboxFailureException.class)
                .hasMessageContaining("secret brain of blinky");
    }

    @Test
    void aBrokenPilotIsNotTheLearnersErrorEither() {
        var job = new ScriptJob("", List.of(NO_GHOSTS), Permissions.LESSON.withPilot("left(-1)"));
        assertThatThrownBy(() -> run(job))
                .isInstanceOf(SandboxFailureException.class)
                .hasMessageContaining("pilot");
    }

    private static ScriptJob withSecret(String brain, String code, World world) {
        return new ScriptJob(
                code, List.of(world), Permissions.LESSON.withSecretBrains(Map.of(GhostName.BLINKY, brain)));
    }

    private static List<String> output(ScriptJob job) {
        return Sandboxes.replay(run(job).played().get(0)).output();
    }

    private static ScriptResult run(ScriptJob job) {
        return Sandboxes.usual().runner().run(job);
    }
}
