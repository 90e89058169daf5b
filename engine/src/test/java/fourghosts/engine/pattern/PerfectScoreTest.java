package fourghosts.engine.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PerfectScoreTest {
    @Test
    void theLevelTableAddsUpTo3333360() {
        List<PerfectScore> whole =
                IntStream.rangeClosed(1, 255).mapToObj(PerfectScore::of).toList();
        assertThat(whole.stream().mapToInt(PerfectScore::food).sum()).isEqualTo(663_000);
        assertThat(whole.stream().mapToInt(PerfectScore::fruit).sum()).isEqualTo(2_459_600);
        assertThat(whole.stream().mapToInt(PerfectScore::ghosts).sum()).isEqualTo(204_000);
        assertThat(PerfectScore.of(256)).isEqualTo(new PerfectScore(1_220 + 9 * 10 * 6, 5_000, 0));
        assertThat(PerfectScore.ofGame()).isEqualTo(3_333_360);
    }
}
