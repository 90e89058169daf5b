package fourghosts.server.account;

import fourghosts.server.storage.Database;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/**
 * Makes an account or a browser wait longer after each wrong guess. It never counts by address,
 * because a whole school shares one.
 */
public final class Throttle {
    private static final Duration FIRST_WAIT = Duration.ofSeconds(5);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final Duration REMEMBERED_FOR = Duration.ofHours(12);

    /** Stored as a hash, since people type their password where the username goes. */
    public record Subject(String hash, int freeGuesses) {
        public static Subject account(String username) {
            return new Subject(Tokens.hash("account " + Names.key(username)), 5);
        }

        static Subject browser(String id) {
            return new Subject(Tokens.hash("browser " + id), 10);
        }
    }

    private final Database database;
    private final Clock clock;

    public Throttle(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /**
     * Tries a guess, where empty means wrong, or refuses if a subject must still wait. The guess is
     * counted before it is tried, so that guessing in parallel gains nothing.
     */
    public <T> Optional<T> attempt(List<Subject> subjects, Supplier<Optional<T>> guess) {
        refuseIfWaiting(subjects);
        count(subjects);
        Optional<T> result = guess.get();
        if (result.isPresent()) {
            database.change(handle -> subjects.forEach(subject -> forgive(handle, subject)));
        }
        return result;
    }

    /** Only reads, so that a flood of refused guesses does not hold up anyone's writes. */
    public void refuseIfWaiting(List<Subject> subjects) {
        for (Subject subject : subjects) {
            database.read(handle -> checked(
                    subject,
                    handle.select(
                            "SELECT guesses, last_at FROM wrong_guesses WHERE subject_hash = ?", subject.hash())));
        }
    }

    public void count(List<Subject> subjects) {
        database.change(handle -> {
            handle.execute("DELETE FROM wrong_guesses WHERE last_at < ?", clock.millis() - REMEMBERED_FOR.toMillis());
            for (Subject subject : subjects) {
                // The update changes nothing, but locks the row against other servers.
                Query locked = handle.select("""
                    INSERT INTO wrong_guesses (subject_hash, guesses, last_at) VALUES (?, 0, 0)
                    ON CONFLICT (subject_hash) DO UPDATE SET guesses = wrong_guesses.guesses
                    RETURNING guesses, last_at""", subject.hash());
                handle.execute(
                        "UPDATE wrong_guesses SET guesses = ?, last_at = ? WHERE subject_hash = ?",
                        checked(subject, locked) + 1,
                        clock.millis(),
                        subject.hash());
            }
        });
    }

    public static void forgive(Handle handle, Subject subject) {
        handle.execute("DELETE FROM wrong_guesses WHERE subject_hash = ?", subject.hash());
    }

    /** The number of wrong guesses so far, provided that the wait after the last is over. */
    private int checked(Subject subject, Query query) {
        record Tally(int guesses, long lastAt) {}
        Tally tally = query.map((row, unused) -> new Tally(row.getInt(1), row.getLong(2)))
                .findOne()
                .orElse(new Tally(0, 0));
        int excess = tally.guesses() - subject.freeGuesses();
        if (excess >= 0) {
            long wait = Math.min(FIRST_WAIT.toMillis() << Math.min(excess, 10), LONGEST_WAIT.toMillis());
            long left = tally.lastAt() + wait - clock.millis();
            if (left > 0) {
                throw Refusal.tooManyGuesses((int) ((left + 999) / 1000));
            }
        }
        return tally.guesses();
    }
}
