package fourghosts.server.classes;

import fourghosts.server.account.EasySecrets;
import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.Sessions;
import fourghosts.server.account.Throttle;
import fourghosts.server.storage.Database;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Learners, and what a teacher can do to them. Nothing here loses any work. */
public final class Learners {
    public static final int MAX_IN_CLASS = 2000;

    private final Database database;
    private final Clock clock;
    private final List<MergeHook> mergeHooks = new CopyOnWriteArrayList<>();

    public Learners(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** "1 learner", "28 learners". */
    public static String counted(int count) {
        return count + (count == 1 ? " learner" : " learners");
    }

    /** Every feature with rows that refer to a learner must call this while it is wired. */
    public void onMerge(MergeHook hook) {
        mergeHooks.add(hook);
    }

    /** Finds removed learners too. */
    public Optional<Learner> find(String id) {
        return database.read(handle -> handle.select("SELECT * FROM learners WHERE id = ?", id)
                .map(Learner::from)
                .findOne());
    }

    /** The class list: by name, without those who were removed. */
    public List<Learner> in(String classId) {
        return byName(classId, false);
    }

    public List<Learner> removedFrom(String classId) {
        return byName(classId, true);
    }

    /** Removed learners too, oldest first. */
    public List<Learner> everyone(String classId) {
        return database.read(handle -> everyone(handle, classId));
    }

    /** Changes a class's list in one transaction, which fails if the class would be too large. */
    public <T> T enrol(String classId, Function<Enrolment, T> changes) {
        return database.write(handle -> {
            var enrolment = new Enrolment(handle, classId, clock.millis());
            T result = changes.apply(enrolment);
            enrolment.refuseIfOverfull();
            return result;
        });
    }

    public Learner add(String classId, String name) {
        return find(enrol(classId, enrolment -> enrolment.add(name))).orElseThrow();
    }

    void rename(Learner learner, String typed) {
        String name = Names.required(typed);
        database.change(handle -> handle.execute("UPDATE learners SET name = ? WHERE id = ?", name, learner.id()));
    }

    void resetSecret(Learner learner) {
        database.change(handle -> {
            handle.execute("UPDATE learners SET secret = ? WHERE id = ?", EasySecrets.create(), learner.id());
            Sessions.closeAll(handle, learner.id());
            Throttle.forgive(handle, Throttle.Subject.account(learner.username()));
        });
    }

    /** Moves the learner to a class, or back into their own after being removed. */
    void admit(Learner learner, String classId) {
        enrol(classId, enrolment -> {
            enrolment.admit(learner);
            return learner;
        });
    }

    void remove(Learner learner) {
        database.change(handle -> {
            handle.execute("UPDATE learners SET removed_at = ? WHERE id = ?", clock.millis(), learner.id());
            Sessions.closeAll(handle, learner.id());
        });
    }

    /** The kept learner keeps their name and card, and gains the duplicate's work and school ids. */
    void merge(Learner duplicate, Learner kept) {
        database.change(handle -> {
            Classes.holdStill(handle, kept.classId());
            // Changing a unique column makes PostgreSQL hold back new rows that refer to the duplicate,
            // which would otherwise be acknowledged and then deleted with them.
            int found = handle.execute(
                    "UPDATE learners SET username = username || '-' WHERE id = ? AND EXISTS (SELECT 1 FROM learners WHERE id = ? AND id <> ?)",
                    duplicate.id(),
                    kept.id(),
                    duplicate.id());
            if (found == 0) {
                throw new Refusal("Choose two different learners of this class.");
            }
            mergeHooks.forEach(hook -> hook.moveWork(handle, duplicate.id(), kept.id()));
            Enrolment.identify(
                    handle,
                    kept.id(),
                    kept.rosterName().isEmpty() ? duplicate.rosterName() : kept.rosterName(),
                    kept.identity().orElse(duplicate.identity()));
            handle.execute("DELETE FROM learners WHERE id = ?", duplicate.id());
        });
    }

    static List<Learner> everyone(Handle handle, String classId) {
        return handle.select("SELECT * FROM learners WHERE class_id = ? ORDER BY created_at, username", classId)
                .map(Learner::from)
                .list();
    }

    private List<Learner> byName(String classId, boolean removed) {
        return everyone(classId).stream()
                .filter(learner -> learner.removed() == removed)
                .sorted(Comparator.comparing(Learner::name, Names.order()))
                .toList();
    }
}
