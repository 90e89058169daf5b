package fourghosts.lessons.fact;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.GhostName;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lessons;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.source.YamlText;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionTest {
    private final World world =
            Course.builtIn().find("ghost-vectors").orElseThrow().world();
    private final Facts roundTheHouse = Facts.of(Lessons.run(world, "LLLLLUUUUUURRRRRRRRRR"), Map.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{outcome: finished, ticks: 32, seconds: 8, caughtBy: none, error: none}",
                "{pac: [18, 11], pac.x: 18.., pac.y: 10..11, pac.facing: right}",
                "{tick: 12..20, pinky.offset: [4, 0]}",
                "{tick: any, clyde.gap: ..20}",
                "{tick: bump, time: 5.25, bumps: 1}",
                "{tick: 28, events: [mode, reversal], inky.reverses: true}",
                "{tick: 1, blinky.choices: 2, blinky.up: 221, blinky.right: 221, blinky.tie: true, blinky.left: none}",
                "{visits: [[9, 17], [9, 11]], not: {visits: [18, 17]}, output: none}",
                "{any: [{score: 5}, {score: 0}], all: [{tick: 0, mode: scatter}, {tick: 30, mode: chase}]}"
            })
    void trueFactsHold(String yaml) {
        assertThat(condition(yaml).objection(roundTheHouse)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          {ticks: ..30}                       | ticks is 32, not ..30
          {tick: 27, mode: chase}             | at tick 27 mode is scatter, not chase (the facts hold at tick 28)
          {tick: all, pac.y: 17}              | at tick 6 pac.y is 16, not 17 (the facts hold at tick 0)
          {tick: 40, score: 5}                | the run has no such tick, and ends at tick 32
          {tick: any, pac: [1, 1]}            | no frame has these facts
          {not: {outcome: finished}}          | the facts under "not" hold
          """)
    void falseFactsAreAnsweredWithTheTruth(String yaml, String objection) {
        assertThat(condition(yaml).objection(roundTheHouse)).contains(objection);
    }

    @Test
    void wordingQuotesFacts() {
        Facts caught = Facts.of(Lessons.run(world, "RRRR"), Map.of());
        assertThat(new Wording("{{caughtBy}} got you on {{pac}} at {{time}} s, for $1.").with(caught))
                .isEqualTo("Inky got you on (18, 17) at 1 s, for $1.");
    }

    @Test
    void aSecretGhostHasAPlaceButNoAim() {
        Replay replay = new Replay(world, Recording.builder().build(), Set.of(GhostName.PINKY));
        Facts facts = new Facts(new Run(replay, null, "", CodeShape.EMPTY), 0, Map.of());
        assertThat(new Wording("{{pinky}} {{pinky.aim}} {{pinky.target}} {{pinky.left}}").with(facts))
                .isEqualTo("(13, 11) none none none");
    }

    private static Condition condition(String yaml) {
        return Condition.read(YamlText.parse("facts", yaml), Vocabulary.RUN);
    }
}
