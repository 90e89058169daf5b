package fourghosts.server.variant;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.MergeHook;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Json;
import fourghosts.server.storage.Database;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Each learner's variant of a lesson: made when it is first needed, and then kept. */
public final class Variants implements MergeHook {
    private static final int REMEMBERED = 1000;
    private static final int MAKERS_REMEMBERED = 50;

    private record Stored(String learnerId, String basis, Variant variant) {}

    private record Applied(String lessonId, LessonFiles files, Variant variant) {}

    private final Database database;
    private final Learners learners;
    private final HeavyQueue heavy;
    private final Cache<String, VariantMaker> makers =
            Caffeine.newBuilder().maximumSize(MAKERS_REMEMBERED).build();
    private final Cache<Applied, Lesson> lessons =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();
    private final Cache<Lesson, String> bases = Caffeine.newBuilder().weakKeys().build();
    private final Cache<Lesson, Boolean> offers =
            Caffeine.newBuilder().weakKeys().build();

    public Variants(Database database, Learners learners, HeavyQueue heavy) {
        this.learners = learners;
        this.database = database;
        this.heavy = heavy;
    }

    public boolean areOffered(Lesson lesson) {
        return offers.get(lesson, any -> Eligibility.objection(lesson).isEmpty());
    }

    public boolean has(String learnerId, String lessonId) {
        return !select("l.id = ?", learnerId, lessonId).isEmpty();
    }

    public Lesson apply(Variant variant, Lesson lesson) {
        return lessons.get(new Applied(lesson.id(), lesson.files(), variant), key -> variant.of(lesson));
    }

    /** Those of a class's variants that have been made, by learner. */
    private Map<String, Variant> madeIn(String classId, Lesson lesson) {
        return select("l.class_id = ?", classId, lesson.id()).stream()
                .filter(stored -> stored.basis().equals(basis(lesson)))
                .collect(Collectors.toMap(Stored::learnerId, Stored::variant, (one, same) -> one, TreeMap::new));
    }

    /** Makes it in the heavy lane if need be. Empty if the lesson has no variants. */
    public Optional<Variant> of(Lesson lesson, String learnerId) {
        if (!areOffered(lesson) || isBeyondTheSolver(lesson)) {
            return Optional.empty();
        }
        Optional<Stored> own =
                select("l.id = ?", learnerId, lesson.id()).stream().findFirst();
        Layout former = own.map(stored -> stored.variant().layout()).orElse(null);
        return own.filter(stored -> stored.basis().equals(basis(lesson)))
                .map(Stored::variant)
                .or(() -> heavy.run(learnerId, () -> make(lesson, learnerId, former)));
    }

    private boolean isBeyondTheSolver(Lesson lesson) {
        VariantMaker maker = makers.getIfPresent(basis(lesson));
        return maker != null && !maker.hasReference();
    }

    /** The learner who is kept keeps their own world, if they have one. */
    @Override
    public void moveWork(Handle transaction, String duplicateId, String keptId) {
        transaction.execute("""
                UPDATE variants SET learner_id = ?
                WHERE learner_id = ? AND lesson_id NOT IN (SELECT lesson_id FROM variants WHERE learner_id = ?)""", keptId, duplicateId, keptId);
    }

    /** Starts again if a classmate's variant was stored meanwhile, since it was not tried against that one. */
    private Optional<Variant> make(Lesson lesson, String learnerId, @Nullable Layout former) {
        String classId = learners.find(learnerId).orElseThrow().classId();
        VariantMaker maker = makers.get(basis(lesson), key -> new VariantMaker(lesson));
        long seed = (learnerId + lesson.id()).hashCode();
        while (true) {
            Map<String, Variant> made = madeIn(classId, lesson);
            if (made.containsKey(learnerId)) {
                return Optional.of(made.get(learnerId));
            }
            Optional<Variant> variant = maker.make(seed, List.copyOf(made.values()), former);
            if (variant.isEmpty() || store(lesson, classId, learnerId, variant.get(), made)) {
                return variant;
            }
        }
    }

    private boolean store(Lesson lesson, String classId, String learnerId, Variant variant, Map<String, Variant> seen) {
        return database.write(handle -> {
            // Holds the class's row, so that servers store its variants one at a time.
            handle.execute("UPDATE classes SET name = name WHERE id = ?", classId);
            if (!madeIn(classId, lesson).equals(seen)) {
                return false;
            }
            handle.execute("""
                    INSERT INTO variants (learner_id, lesson_id, basis, variant) VALUES (?, ?, ?, ?)
                    ON CONFLICT (learner_id, lesson_id) DO UPDATE SET basis = excluded.basis, variant = excluded.variant""", learnerId, lesson.id(), basis(lesson), Json.write(variant));
            return true;
        });
    }

    private List<Stored> select(String where, String value, String lessonId) {
        return database.read(handle -> handle.select(
                        "SELECT v.* FROM variants v JOIN learners l ON l.id = v.learner_id WHERE v.lesson_id = ? AND "
                                + where,
                        lessonId,
                        value)
                .map((row, unused) -> new Stored(
                        row.getString("learner_id"),
                        row.getString("basis"),
                        Json.read(row.getString("variant"), Variant.class)))
                .list());
    }

    private String basis(Lesson lesson) {
        return bases.get(lesson, any -> {
            Node settings = lesson.files().yaml(LessonFiles.SETTINGS);
            Stream<@Nullable Object> asked = Stream.of("goal", "stars", "commands")
                    .map(key -> settings.get(key).plain());
            return DigestUtils.sha256Hex(Json.write(List.of(lesson.world().toMap(), asked.toList())));
        });
    }
}
