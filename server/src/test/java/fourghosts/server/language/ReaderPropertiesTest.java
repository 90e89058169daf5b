package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class ReaderPropertiesTest {
    private static final List<String> SCRIPTS = Example.all().map(Example::code).toList();

    @Property(tries = 1500, seed = "1980", shrinking = ShrinkingMode.OFF)
    void validJavaScriptIsNeverChanged(@ForAll long seed) {
        String script = new RandomScripts(seed).script();

        assertThat(Promises.isJavaScript(script)).as(script).isTrue();
        Promises.checkLeftAlone(script);
    }

    @Property(tries = 500, seed = "1981", shrinking = ShrinkingMode.OFF)
    void callsAreSeparatedAfterAnyValidJavaScript(@ForAll long seed) {
        String script = new RandomScripts(seed).script();

        assertThat(Readers.script(script + "\nleft(1) up(1)").source()).isEqualTo(script + "\nleft(1);up(1)");
    }

    @Property(tries = 4000, seed = "1982", shrinking = ShrinkingMode.OFF)
    void anyMixOfMistakesGetsAPlacedMessage(@ForAll long seed) {
        Random random = new Random(seed);
        String first = SCRIPTS.get(random.nextInt(SCRIPTS.size()));
        String second = SCRIPTS.get(random.nextInt(SCRIPTS.size()));

        Promises.check(first.substring(0, random.nextInt(first.length() + 1))
                + second.substring(random.nextInt(second.length())));
    }
}
