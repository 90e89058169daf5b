package fourghosts.server.bench;

import fourghosts.server.http.Json;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Posts runs as a browser does: on connections that stay open, accepting gzip. It uses the JDK's older client, which
 * takes far less of the cores that it shares with the server.
 */
final class RunClient {
    static {
        System.setProperty("http.maxConnections", "100");
    }

    private final URL runs;

    /** How a long reply came. */
    record Delivery(double firstFrameMillis, double lastByteMillis, long bytes, String end) {}

    RunClient(String origin) throws IOException {
        runs = URI.create(origin + "/api/runs").toURL();
    }

    /** Plays a script that is new to the server, and returns the reply as it was on the wire. */
    byte[] run(String code, @Nullable String lesson) throws IOException {
        try (InputStream reply = post(code, lesson)) {
            return reply.readAllBytes();
        }
    }

    byte[] runLesson() throws IOException {
        return run(Workloads.FOUR_CALLS, Workloads.LESSON);
    }

    Delivery follow(String code) throws IOException {
        long start = System.nanoTime();
        var wire = BoundedInputStream.builder().setInputStream(post(code, null)).get();
        try (var lines = new BufferedReader(new InputStreamReader(new GZIPInputStream(wire), StandardCharsets.UTF_8))) {
            lines.readLine();
            String last = lines.readLine();
            double firstFrame = (System.nanoTime() - start) / 1e6;
            last = lines.lines().reduce(last, (earlier, later) -> later);
            return new Delivery(firstFrame, (System.nanoTime() - start) / 1e6, wire.getCount(), last);
        }
    }

    static String text(byte[] reply) throws IOException {
        return new String(new GZIPInputStream(new ByteArrayInputStream(reply)).readAllBytes(), StandardCharsets.UTF_8);
    }

    /** Keeps the benchmark from timing a run that went wrong. */
    static void expect(String reply, String part) {
        if (!reply.contains(part)) {
            throw new IllegalStateException("Expected " + part + " in " + StringUtils.right(reply, 500));
        }
    }

    private InputStream post(String code, @Nullable String lesson) throws IOException {
        Map<String, @Nullable String> body = new HashMap<>();
        body.put("code", Workloads.distinct(code));
        body.put("lesson", lesson);
        var connection = (HttpURLConnection) runs.openConnection();
        connection.setRequestProperty("Content-Type", "application/json");
        connection.setRequestProperty("Accept-Encoding", "gzip");
        connection.setDoOutput(true);
        connection.getOutputStream().write(Json.MAPPER.writeValueAsBytes(body));
        return connection.getInputStream();
    }
}
