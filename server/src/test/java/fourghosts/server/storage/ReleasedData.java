package fourghosts.server.storage;

import com.fasterxml.jackson.core.type.TypeReference;
import fourghosts.server.http.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A small school as one release stored it: its database, its backup, and what its server replied. */
record ReleasedData(Path folder) {
    static final Path ALL = Path.of("src/test/resources/released");
    static final String DATABASE = "fourghosts.db";
    static final String BACKUP = "school.backup";
    private static final String REPLIES = "replies.json";

    /** @param bodies by the path that was requested */
    record Reader(String username, String password, Map<String, String> bodies) {}

    List<Reader> readers() throws IOException {
        try (InputStream in = open(REPLIES)) {
            return Json.MAPPER.readValue(in, new TypeReference<>() {});
        }
    }

    Path unpack(String name, Path into) throws IOException {
        try (InputStream in = open(name)) {
            Files.copy(in, into.resolve(name));
        }
        return into.resolve(name);
    }

    void pack(List<Reader> readers) throws IOException {
        pack(REPLIES, Json.MAPPER.writeValueAsBytes(readers));
    }

    void pack(String name, byte[] content) throws IOException {
        Files.createDirectories(folder);
        try (OutputStream out = new GZIPOutputStream(
                Files.newOutputStream(folder.resolve(name + ".gz"), StandardOpenOption.CREATE_NEW))) {
            out.write(content);
        }
    }

    private InputStream open(String name) throws IOException {
        return new GZIPInputStream(Files.newInputStream(folder.resolve(name + ".gz")));
    }
}
