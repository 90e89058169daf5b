package fourghosts.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.server.account.Throttle.Subject;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.school.MovableClock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What runs out with time: links, sessions and waits. */
class ExpiryTest {
    private static final String PASSWORD = "four little ghosts";

    private final MovableClock time = new MovableClock();
    private final Database database;
    private final Teachers teachers;
    private final Invitations invitations;
    private final Throttle throttle;

    ExpiryTest(@TempDir Path folder) {
        database = Database.inFolder(folder);
        teachers = new Teachers(database, time.clock());
        invitations = new Invitations(database, teachers, time.clock());
        throttle = new Throttle(database, time.clock());
    }

    @AfterEach
    void close() {
        database.close();
    }

    private Teacher setUp() {
        return invitations.accept(invitations.forSetup().orElseThrow(), "Tam", "tam", PASSWORD);
    }

    @Test
    void onlyOneSetUpLinkEverWorks() {
        Invitation earlier = invitations.forSetup().orElseThrow();
        assertThat(setUp().role()).isEqualTo(Role.ADMINISTRATOR);
        assertThat(invitations.forSetup()).isEmpty();
        assertThat(invitations.find(earlier.token())).isEmpty();
        assertThatThrownBy(() -> invitations.accept(earlier, "Kim", "kim", PASSWORD))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void anInvitationLastsAWeek() {
        String token = invitations.forNewTeacher().token();
        time.advance(Duration.ofDays(6));
        assertThat(invitations.find(token)).isPresent();
        time.advance(Duration.ofDays(1));
        assertThat(invitations.find(token)).isEmpty();
    }

    @Test
    void aSessionLastsWhileItIsUsedAndIsStoredOnlyAsAHash() {
        var sessions = new Sessions(database, time.clock());
        String token = sessions.open(setUp().account());
        for (int lesson = 0; lesson < 3; lesson++) {
            time.advance(Duration.ofHours(2));
            assertThat(new Sessions(database, time.clock()).find(token)).isPresent();
        }
        time.advance(Duration.ofHours(4));
        assertThat(sessions.find(token)).isEmpty();
        String stored = database.read(handle -> handle.select("SELECT token_hash FROM sessions")
                .mapTo(String.class)
                .one());
        assertThat(stored).doesNotContain(token);
    }

    @Test
    void anAccountWaitsAfterFiveWrongGuessesHoweverItIsSpeltAndWhoeverGuesses() {
        Teacher tam = setUp();
        var logins = new Logins(database, throttle);
        for (String spelling : List.of("tam", "TAM", " t a m", "t.am", "tàm")) {
            assertThat(logins.check(List.of(spelling), "a guess", Subject.browser(spelling)))
                    .isEmpty();
        }
        Subject own = Subject.browser("own");
        assertThatThrownBy(() -> logins.check(List.of("tam"), PASSWORD, own)).hasMessageContaining("5 seconds");
        time.advance(Duration.ofSeconds(5));
        assertThat(logins.check(List.of("tam"), "a guess", own)).isEmpty();
        assertThatThrownBy(() -> logins.check(List.of("tam"), PASSWORD, own)).hasMessageContaining("10 seconds");
        assertThat(logins.check(List.of("tam"), teachers.resetPassword(tam), own))
                .contains(tam.account());
    }

    @Test
    void guessingInParallelGainsNothing() {
        var tried = new AtomicInteger();
        var refused = new AtomicInteger();
        IntStream.range(0, 40).parallel().forEach(guess -> {
            try {
                throttle.attempt(List.of(Subject.account("ada")), () -> Optional.of(tried.incrementAndGet())
                        .filter(n -> n < 0));
            } catch (Refusal expected) {
                refused.incrementAndGet();
            }
        });
        assertThat(tried).hasValue(5);
        assertThat(refused).hasValue(35);
    }
}
