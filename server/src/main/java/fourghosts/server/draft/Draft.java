package fourghosts.server.draft;

/** One version of someone's code. A later version has a higher revision. */
public record Draft(long revision, String code, long savedAt) {}
