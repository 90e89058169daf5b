package fourghosts.server.roster.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads class lists as an import with no columns picked would. */
final class Lists {
    private Lists() {}

    static Roster read(byte[] bytes) {
        try {
            RosterFile file = RosterFile.read(new ByteArrayInputStream(bytes));
            return file.roster(file.likelyColumns());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Roster read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    static List<String> names(Roster roster) {
        return roster.entries().stream().map(Roster.Entry::name).toList();
    }
}
