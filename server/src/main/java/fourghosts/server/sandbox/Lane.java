package fourghosts.server.sandbox;

/** Every job starts in the quick lane; one that outgrows the small budget belongs in the slow. */
enum Lane {
    QUICK,
    SLOW
}
