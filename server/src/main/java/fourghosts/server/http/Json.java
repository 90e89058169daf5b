package fourghosts.server.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The server's one way of reading and writing JSON. Nulls are left out, and enums go by their {@code toString}. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .withCoercionConfig(
                    LogicalType.Textual, text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    private static final String NOT_JSON = "The request's body must be one JSON object.";

    private Json() {}

    public static String write(Object value) {
        try {
            // By way of bytes, since only that writer escapes half a surrogate pair instead of losing it.
            return new String(MAPPER.writeValueAsBytes(value), StandardCharsets.UTF_8);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads JSON that the server wrote itself. */
    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a request's body, or refuses it with the cause. Fields that the client left out are null. */
    public static <T> T body(Context ctx, Class<T> type) {
        try {
            return Optional.ofNullable(MAPPER.readValue(ctx.bodyAsBytes(), type))
                    .orElseThrow(() -> ApiException.badRequest(NOT_JSON));
        } catch (JsonMappingException e) {
            if (e.getCause() instanceof ApiException refusal) {
                throw refusal;
            }
            throw ApiException.badRequest(
                    e.getPath().isEmpty()
                            ? NOT_JSON
                            : "The field \"" + e.getPath().get(0).getFieldName() + "\" has the wrong kind of value.");
        } catch (IOException e) {
            throw ApiException.badRequest(NOT_JSON);
        }
    }

    /** The value of a field that the client must send. */
    public static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw ApiException.badRequest("The field \"" + field + "\" is missing.");
        }
        return value;
    }
}
