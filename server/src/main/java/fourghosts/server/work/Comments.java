package fourghosts.server.work;

import fourghosts.server.account.Refusal;
import fourghosts.server.account.Tokens;
import fourghosts.server.http.Json;
import fourghosts.server.storage.Database;
import java.time.Clock;
import java.util.List;

/** What teachers have written to a learner about a lesson. */
public record Comments(Database database, WorkBook book, Clock clock) {
    public static final int MAX_LENGTH = 2000;

    public record Comment(String id, String author, String words, long at) {}

    /** Oldest first. */
    public List<Comment> on(Work work) {
        if (work.comments() == 0) {
            return List.of();
        }
        return database.read(handle -> handle.select(
                        "SELECT * FROM comments WHERE learner_id = ? AND lesson_id = ? ORDER BY created_at, id",
                        work.key().learnerId(),
                        work.key().lessonId())
                .map((row, unused) -> new Comment(
                        row.getString("id"),
                        row.getString("author"),
                        Json.read(row.getString("words"), String.class),
                        row.getLong("created_at")))
                .list());
    }

    /** A comment answers a raised hand. */
    public void add(WorkKey key, String author, String typed) {
        String words = typed.replace("\r\n", "\n").strip();
        if (words.isEmpty()) {
            throw new Refusal("Write a comment first, so that they know what to do.");
        }
        if (words.length() > MAX_LENGTH) {
            throw new Refusal("A comment can have at most " + MAX_LENGTH + " characters.");
        }
        database.change(handle -> {
            handle.execute(
                    "INSERT INTO comments (id, learner_id, lesson_id, author, words, created_at) VALUES (?, ?, ?, ?, ?, ?)",
                    Tokens.id(),
                    key.learnerId(),
                    key.lessonId(),
                    author,
                    Json.write(words),
                    clock.millis());
            book.countComments(key, 1);
            book.setHand(key, false);
        });
    }

    public void delete(WorkKey key, String id) {
        database.change(handle -> book.countComments(
                key,
                -handle.execute(
                        "DELETE FROM comments WHERE id = ? AND learner_id = ? AND lesson_id = ?",
                        id,
                        key.learnerId(),
                        key.lessonId())));
    }
}
