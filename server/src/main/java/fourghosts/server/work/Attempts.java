package fourghosts.server.work;

import fourghosts.lessons.judge.Verdict;
import fourghosts.server.account.Tokens;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import fourghosts.server.run.Run;
import fourghosts.server.run.RunRequest;
import fourghosts.server.run.StoredRun;
import fourghosts.server.storage.Database;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The table of attempts. Each change to it updates the summaries in the same transaction. */
public final class Attempts {
    private final Database database;
    private final Clock clock;

    public Attempts(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Returns the attempt's id. */
    public String add(WorkKey key, @Nullable String version, RunRequest request, Run run) {
        String id = Tokens.id();
        String code = Json.write(request.code());
        StoredRun stored = StoredRun.of(run);
        int stars = stars(run);
        long now = clock.millis();
        database.change(handle -> handle.execute(
                """
                INSERT INTO attempts (id, learner_id, lesson_id, created_at, stars, version, question, code, result, replay)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                id,
                key.learnerId(),
                key.lessonId(),
                Summaries.count(handle, key, stars, now),
                stars,
                version,
                request.question(),
                code,
                stored.result(),
                stored.replay()));
        return id;
    }

    /** Adds answers to a round of questions, unless the learner has failed that round and so been told the answer. */
    void addRound(WorkKey key, @Nullable String version, RunRequest request, Run run) {
        database.change(handle -> {
            // Adding comes first, since it makes another answer that is on its way wait for this one.
            String id = add(key, version, request, run);
            boolean failedBefore = handle.select("""
                            SELECT 1 FROM attempts
                            WHERE learner_id = ? AND lesson_id = ? AND stars = 0 AND question = ? AND id <> ?""", key.learnerId(), key.lessonId(), request.question(), id)
                    .mapTo(int.class)
                    .findFirst()
                    .isPresent();
            if (failedBefore) {
                throw new ApiException(HttpStatus.GONE, "You have had your go at these questions. Try some new ones.");
            }
        });
    }

    public Optional<Attempt> find(String id) {
        return list("SELECT * FROM attempts WHERE id = ?", id).stream().findFirst();
    }

    /** Newest first. */
    public List<Attempt> page(WorkKey key, int skipped, int most) {
        return list(
                "SELECT * FROM attempts WHERE learner_id = ? AND lesson_id = ? ORDER BY created_at DESC LIMIT ? OFFSET ?",
                key.learnerId(),
                key.lessonId(),
                most,
                skipped);
    }

    /** The latest of those with the most stars. */
    public Optional<Attempt> best(WorkKey key) {
        return list("""
                SELECT * FROM attempts WHERE learner_id = ? AND lesson_id = ?
                ORDER BY stars DESC, created_at DESC LIMIT 1""", key.learnerId(), key.lessonId()).stream().findFirst();
    }

    /** The latest attempt of each learner in the class who has made one. */
    public List<Attempt> latestIn(String classId, String lessonId) {
        return list("""
                SELECT a.* FROM learners l JOIN attempts a ON a.id = (
                  SELECT id FROM attempts WHERE learner_id = l.id AND lesson_id = ? ORDER BY created_at DESC LIMIT 1)
                WHERE l.class_id = ? AND l.removed_at IS NULL""", lessonId, classId);
    }

    /** Replaces an attempt's replay and verdict. It keeps its time, and so stays on time or late. */
    public void remark(Attempt attempt, @Nullable String version, Run run) {
        StoredRun stored = StoredRun.of(run);
        database.change(handle -> {
            handle.execute(
                    "UPDATE attempts SET stars = ?, version = ?, result = ?, replay = ? WHERE id = ?",
                    stars(run),
                    version,
                    stored.result(),
                    stored.replay(),
                    attempt.id());
            Summaries.recount(handle, attempt.key(), clock.millis());
        });
    }

    private List<Attempt> list(String sql, Object... values) {
        return database.read(
                handle -> handle.select(sql, values).map(Attempt::from).list());
    }

    private static int stars(Run run) {
        Verdict verdict = run.result().verdict();
        return verdict == null ? 0 : verdict.stars();
    }
}
