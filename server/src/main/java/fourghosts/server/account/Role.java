package fourghosts.server.account;

/** An administrator is a teacher who also looks after the other teachers' accounts. */
public enum Role {
    LEARNER,
    TEACHER,
    ADMINISTRATOR
}
