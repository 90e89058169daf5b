package fourghosts.server.account;

import fourghosts.server.account.Throttle.Subject;
import fourghosts.server.storage.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Checks a username against a teacher's password or a learner's secret. */
public final class Logins {
    private record Credentials(Account account, Predicate<String> accepts, boolean closed) {}

    private final Database database;
    private final Throttle throttle;

    public Logins(Database database, Throttle throttle) {
        this.database = database;
        this.throttle = throttle;
    }

    /**
     * The account that the password opens, if any.
     *
     * @param usernames more than one when a learner gives only a name that classmates share
     */
    public Optional<Account> check(List<String> usernames, String password, Subject guesser) {
        var subjects = new ArrayList<>(usernames.stream().map(Subject::account).toList());
        subjects.add(guesser);
        Optional<Credentials> opened = throttle.attempt(subjects, () -> usernames.stream()
                .map(Names::key)
                .flatMap(key -> teacher(key).or(() -> learner(key)).stream())
                .filter(credentials -> credentials.accepts().test(password))
                .findFirst());
        if (opened.isPresent() && opened.get().closed()) {
            String whom = opened.get().account().isLearner() ? "your teacher" : "the administrator";
            throw new Refusal("This account is closed. Ask " + whom + " to open it again.");
        }
        return opened.map(Credentials::account);
    }

    private Optional<Credentials> teacher(String key) {
        return database.read(handle -> handle.select("SELECT * FROM teachers WHERE username_key = ?", key)
                .map((row, context) -> {
                    Teacher teacher = Teacher.from(row, context);
                    String hash = row.getString("password_hash");
                    return new Credentials(
                            teacher.account(), typed -> Passwords.matches(hash, typed), teacher.removed());
                })
                .findOne());
    }

    private Optional<Credentials> learner(String key) {
        return database.read(handle -> handle.select("""
                    SELECT learners.id, learners.name, class_id, secret, COALESCE(removed_at, archived_at)
                    FROM learners JOIN classes ON classes.id = class_id WHERE username = ?""", key)
                .map((row, unused) -> {
                    String secret = row.getString(4);
                    return new Credentials(
                            new Account(row.getString(1), row.getString(2), Role.LEARNER, row.getString(3)),
                            typed -> EasySecrets.matches(secret, typed),
                            row.getObject(5) != null);
                })
                .findOne());
    }
}
