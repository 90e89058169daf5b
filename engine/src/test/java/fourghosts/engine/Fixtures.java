package fourghosts.engine;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Reads the sample files on the test classpath, and JSON as the server writes it. */
public final class Fixtures {
    public static final ObjectMapper JSON = new ObjectMapper().enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING);

    private Fixtures() {}

    public static String text(String path) {
        try (InputStream in = requireNonNull(Fixtures.class.getResourceAsStream(path))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A world from JSON, in which single quotes stand for double ones. */
    public static World world(String json) {
        return WorldReader.read(JSON.convertValue(json(json.replace('\'', '"')), Object.class));
    }
}
