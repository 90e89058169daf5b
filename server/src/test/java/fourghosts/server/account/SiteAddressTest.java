package fourghosts.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteAddressTest {
    @ParameterizedTest
    @CsvSource({
        "http://localhost:8080, false",
        "http://ghosts.localhost, false",
        "http://127.0.0.1:8080, false",
        "http://0.0.0.0:8080, false",
        "http://[::1]:8080, false",
        "http://192.168.1.20:8080, true",
        "http://[fd00::1]:8080, true",
        "https://localhost.example.org, true"
    })
    void knowsWhichAddressesOnlyThisComputerCanOpen(String origin, boolean reachable) {
        assertThat(new SiteAddress(origin).isReachable()).isEqualTo(reachable);
    }
}
