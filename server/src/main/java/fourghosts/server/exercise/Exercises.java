package fourghosts.server.exercise;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fourghosts.lessons.Lesson;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.Tokens;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import fourghosts.server.storage.Database;
import fourghosts.server.variant.Eligibility;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/** The stored exercises. Each has a design, which the builder saves, and a release, which learners get. */
public final class Exercises {
    private static final String SELECT =
            "SELECT id, teacher_id, title, revision, released_version, released_title, released_variants FROM exercises";
    /** Whether an exercise is set to a class, or learners have work in it. */
    private static final String IN_USE = """
            (EXISTS (SELECT 1 FROM assignment_lessons WHERE lesson_id = exercises.id)
              OR EXISTS (SELECT 1 FROM work WHERE lesson_id = exercises.id))""";

    private static final int MOST_PER_TEACHER = 1000;
    /** Well inside what one request may carry, so that whatever is stored can be saved again. */
    private static final int MOST_DESIGN_BYTES = 600_000;

    private static final int LESSONS_REMEMBERED = 200;

    private record Files(Map<String, String> files) {}

    private final Database database;
    private final Clock clock;
    private final Cache<String, Lesson> lessons =
            Caffeine.newBuilder().maximumSize(LESSONS_REMEMBERED).build();
    private final Cache<Lesson, String> versions =
            Caffeine.newBuilder().weakKeys().build();

    public Exercises(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The last changed first. */
    public List<Exercise> of(String teacherId) {
        return database.read(handle -> handle.select(
                        SELECT + " WHERE teacher_id = ? AND deleted_at IS NULL ORDER BY updated_at DESC, id", teacherId)
                .map(Exercise::from)
                .list());
    }

    /** Also one that was deleted, since marks may still name it. */
    public Optional<Exercise> find(String id) {
        return id.startsWith("ex-") && StringUtils.isAsciiPrintable(id) ? one(" WHERE id = ?", id) : Optional.empty();
    }

    /** One that is on this teacher's list. */
    public Optional<Exercise> findOwn(String id, String teacherId) {
        return find(id).flatMap(any -> one(" WHERE id = ? AND teacher_id = ? AND deleted_at IS NULL", id, teacherId));
    }

    public Design design(Exercise exercise) {
        return Json.read(column("design", exercise).orElseThrow(), Design.class);
    }

    /** The lesson as learners get it; empty while the exercise cannot be assigned. */
    public Optional<Lesson> released(Exercise exercise) {
        Exercise.Release release = exercise.release();
        if (release == null) {
            return Optional.empty();
        }
        return Optional.ofNullable(lessons.getIfPresent(exercise.id() + release.version()))
                .or(() -> column("released_files", exercise).map(json -> {
                    Map<String, String> files = Json.read(json, Files.class).files();
                    return lessons.get(
                            exercise.id() + hash(files), key -> Lesson.read(exercise.id(), Exercise.CHAPTER, files));
                }));
    }

    /** Taken from the lesson itself, since another may have been released after its row was read. */
    String versionOf(Lesson released) {
        return versions.get(released, any -> hash(released.files().texts()));
    }

    static boolean isReleased(Exercise exercise, Lesson lesson) {
        Exercise.Release release = exercise.release();
        return release != null && release.version().equals(hash(lesson.files().texts()));
    }

    boolean isInUse(Exercise exercise) {
        return one(" WHERE id = ? AND " + IN_USE, exercise.id()).isPresent();
    }

    Exercise create(String teacherId, Design design) {
        if (of(teacherId).size() >= MOST_PER_TEACHER) {
            throw new Refusal("A teacher can have at most 1,000 exercises. Delete some to make room.");
        }
        String id = "ex-" + Tokens.id().toLowerCase(Locale.ROOT);
        database.change(handle -> handle.execute(
                "INSERT INTO exercises (id, teacher_id, title, design, revision, updated_at) VALUES (?, ?, ?, ?, 1, ?)",
                id,
                teacherId,
                design.title(),
                stored(design),
                clock.millis()));
        return new Exercise(id, teacherId, design.title(), 1, null);
    }

    /**
     * Returns the new revision, or nothing if another design has been saved since {@code revision}. An exercise that
     * is not in use cannot be assigned again until it has been checked.
     */
    Optional<Integer> save(Exercise exercise, int revision, Design design) {
        String json = stored(design);
        return database.write(handle -> {
            int saved = handle.execute(
                    "UPDATE exercises SET title = ?, design = ?, revision = revision + 1, updated_at = ?"
                            + ", released_version = CASE WHEN " + IN_USE + " THEN released_version END"
                            + " WHERE id = ? AND revision = ?",
                    design.title(),
                    json,
                    clock.millis(),
                    exercise.id(),
                    revision);
            // A save whose reply was lost comes again, and is no conflict.
            return saved == 1
                    ? Optional.of(revision + 1)
                    : handle.select("SELECT revision FROM exercises WHERE id = ? AND design = ?", exercise.id(), json)
                            .mapTo(Integer.class)
                            .findOne();
        });
    }

    /** Gives learners the design that was checked, unless it has been changed meanwhile. */
    boolean release(Exercise exercise, Lesson lesson) {
        Map<String, String> files = lesson.files().texts();
        int hasVariants = Eligibility.objection(lesson).isEmpty() ? 1 : 0;
        return database.write(handle -> handle.execute(
                        """
                        UPDATE exercises SET released_version = ?, released_files = ?, released_title = ?, released_variants = ?
                        WHERE id = ? AND revision = ?""",
                        hash(files),
                        Json.write(new Files(files)),
                        lesson.title(),
                        hasVariants,
                        exercise.id(),
                        exercise.revision()))
                == 1;
    }

    /** One that is in use only leaves its author's list. */
    void delete(Exercise exercise) {
        database.change(handle -> {
            handle.execute("DELETE FROM exercises WHERE id = ? AND NOT " + IN_USE, exercise.id());
            handle.execute("UPDATE exercises SET deleted_at = ? WHERE id = ?", clock.millis(), exercise.id());
        });
    }

    private static String hash(Map<String, String> files) {
        return DigestUtils.sha256Hex(Json.write(new TreeMap<>(files))).substring(0, 16);
    }

    private static String stored(Design design) {
        String json = Json.write(design);
        if (json.getBytes(StandardCharsets.UTF_8).length > MOST_DESIGN_BYTES) {
            throw ApiException.tooLarge("An exercise's text and scripts can be at most 600 kB in all.");
        }
        return json;
    }

    private Optional<Exercise> one(String where, Object... arguments) {
        return database.read(handle ->
                handle.select(SELECT + where, arguments).map(Exercise::from).findOne());
    }

    private Optional<String> column(String name, Exercise exercise) {
        return database.read(handle -> handle.select("SELECT " + name + " FROM exercises WHERE id = ?", exercise.id())
                .mapTo(String.class)
                .findOne());
    }
}
