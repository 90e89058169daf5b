package fourghosts.server.classes;

import org.jdbi.v3.core.Handle;

/** How a feature that stores learners' work keeps it when two learners become one. */
@FunctionalInterface
public interface MergeHook {
    /**
     * Hands the duplicate's rows to the learner who is kept. The duplicate is then deleted in the
     * same transaction, and any row that still refers to them goes too.
     */
    void moveWork(Handle transaction, String duplicateId, String keptId);
}
