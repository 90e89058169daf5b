package fourghosts.server.storage;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;

/** Makes the embedded database's file, which holds children's names, for its owner's eyes only. */
final class PrivateFiles {
    private PrivateFiles() {}

    static void prepare(Path file) {
        Path folder = Objects.requireNonNull(file.getParent());
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (file.toFile().createNewFile()
                    && FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
            }
        } catch (IOException e) {
            throw unwritable(folder);
        }
        if (!Files.isWritable(folder) || !Files.isWritable(file)) {
            throw unwritable(folder);
        }
    }

    private static StorageException unwritable(Path folder) {
        return new StorageException(
                "Cannot write to the data folder " + folder + ". Choose a writable folder with --data.");
    }
}
