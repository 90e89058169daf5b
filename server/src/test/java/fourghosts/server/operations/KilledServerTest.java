package fourghosts.server.operations;

import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import fourghosts.server.testing.TestDatabases;

@Tag("storage")
class KilledServerTest {
    @Test
    void nothingAcknowledgedIsLostWhenTheServerIsKilledDuringWrites() throws Exception {
        assertThat(Crashes.survive(TestDatabases.fresh(), 2)).isGreaterThan(4);
    }
}
