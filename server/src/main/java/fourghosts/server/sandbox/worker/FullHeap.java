package fourghosts.server.sandbox.worker;

/** Recognises a full heap, in whatever error it was wrapped on its way up. */
final class FullHeap {
    private FullHeap() {}

    /**
     * A JVM with no room left throws one and the same error over and over, so a try-with-resources that meets it twice
     * fails with "Self-suppression not permitted", and has it only as a cause.
     */
    static boolean caused(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return true;
            }
        }
        return false;
    }
}
