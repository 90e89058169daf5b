package fourghosts.server.operations;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.TestDatabases;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class KilledServerTest {
    @Test
    void nothingAcknowledgedIsLostWhenTheServerIsKilledDuringWrites() throws Exception {
        assertThat(Crashes.survive(TestDatabases.fresh(), 2)).isGreaterThan(4);
    }
}
