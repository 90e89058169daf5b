package fourghosts.server.http;

import com.fasterxml.jackson.core.type.TypeReference;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MimeTypes;
import org.jspecify.annotations.Nullable;

/** The bundled scripts, styles and images, which the build has already compressed. */
public final class Assets {
    record Bundle(List<String> scripts, List<String> preloads, List<String> stylesheets) {}

    private static final Bundle NONE = new Bundle(List.of(), List.of(), List.of());
    private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.-]*");
    private static final Pattern HASHED_NAME = Pattern.compile(".*-[A-Z0-9]{8}\\.\\w+");

    private final Map<String, Bundle> bundles;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    public Assets() {
        try (InputStream manifest = Assets.class.getResourceAsStream("/web/manifest.json")) {
            bundles = Json.MAPPER.readValue(manifest, new TypeReference<>() {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Bundle bundle(String entry) {
        return entry.isEmpty() ? NONE : Objects.requireNonNull(bundles.get(entry), entry);
    }

    void serve(Context ctx) {
        String name = ctx.pathParam("name");
        byte[] plain = FILE_NAME.matcher(name).matches() ? files.computeIfAbsent(name, Assets::load) : null;
        if (plain == null) {
            throw ApiException.notFound("There is no such file.");
        }
        byte[] packed = Clients.acceptsGzip(ctx) ? files.computeIfAbsent(name + ".gz", Assets::load) : null;
        if (packed != null) {
            ctx.header(Header.CONTENT_ENCODING, "gzip");
        }
        ctx.header(
                Header.CACHE_CONTROL,
                HASHED_NAME.matcher(name).matches() ? "max-age=31536000, immutable" : "max-age=86400");
        ctx.header(Header.VARY, Header.ACCEPT_ENCODING);
        ctx.contentType(
                Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(name), ContentType.OCTET_STREAM));
        ctx.disableCompression().result(packed == null ? plain : packed);
    }

    private static byte @Nullable [] load(String name) {
        try (InputStream file = Assets.class.getResourceAsStream("/web/assets/" + name)) {
            return file == null ? null : file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
