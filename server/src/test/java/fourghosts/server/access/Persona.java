package fourghosts.server.access;

/** Who tries a route, relative to the class and the learner whose ids are in its path. */
enum Persona {
    VISITOR,
    LEARNER,
    CLASSMATE,
    OTHER_TEACHER,
    ADMINISTRATOR,
    OWNER
}
