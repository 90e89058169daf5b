package fourghosts.server.classes;

import fourghosts.server.account.EasySecrets;
import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.Tokens;
import fourghosts.server.account.Usernames;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** One transaction on a class's list, during which nobody else adds to it. */
public final class Enrolment {
    private final Handle handle;
    private final String classId;
    private final long now;

    Enrolment(Handle handle, String classId, long now) {
        this.handle = handle;
        this.classId = classId;
        this.now = now;
        Classes.holdStill(handle, classId);
    }

    /** Removed learners too, oldest first. */
    public List<Learner> everyone() {
        return Learners.everyone(handle, classId);
    }

    /** Adds a learner from a class list. */
    public void add(String name, Identity identity) {
        identify(handle, add(name), name, identity);
    }

    public void update(Learner learner, String name, String rosterName, Identity identity) {
        handle.execute("UPDATE learners SET name = ?, removed_at = NULL WHERE id = ?", name, learner.id());
        identify(handle, learner.id(), rosterName, identity);
    }

    /** Returns the new learner's id. */
    String add(String typedName) {
        String id = Tokens.id();
        String name = Names.required(typedName);
        handle.execute("""
        INSERT INTO learners (id, class_id, name, username, secret, created_at)
        VALUES (?, ?, ?, ?, ?, ?)""", id, classId, name, Usernames.forLearner(handle, name), EasySecrets.create(), now);
        return id;
    }

    void admit(Learner learner) {
        handle.execute("UPDATE learners SET class_id = ?, removed_at = NULL WHERE id = ?", classId, learner.id());
    }

    void refuseIfOverfull() {
        int size = handle.select("SELECT COUNT(*) FROM learners WHERE class_id = ? AND removed_at IS NULL", classId)
                .mapTo(Integer.class)
                .one();
        if (size > Learners.MAX_IN_CLASS) {
            throw new Refusal("That would take the class past the limit of 2,000 learners.");
        }
    }

    static void identify(Handle handle, String learnerId, String rosterName, Identity identity) {
        CanvasIdentity canvas = identity.canvas();
        handle.execute(
                """
        UPDATE learners SET roster_name = ?, school_id = ?, email = ?, canvas_student = ?,
          canvas_id = ?, canvas_sis_user_id = ?, canvas_sis_login_id = ?, canvas_section = ?
        WHERE id = ?""",
                rosterName,
                identity.schoolId(),
                identity.email(),
                canvas.student(),
                canvas.id(),
                canvas.sisUserId(),
                canvas.sisLoginId(),
                canvas.section(),
                learnerId);
    }
}
