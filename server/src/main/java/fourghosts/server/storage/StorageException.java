package fourghosts.server.storage;

/** Why data cannot be opened, backed up or restored, in one line that holds no password. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StorageException(String cause) {
        super(cause);
    }
}
