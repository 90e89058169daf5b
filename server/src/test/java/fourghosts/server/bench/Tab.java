package fourghosts.server.bench;

import fourghosts.server.http.Json;
import fourghosts.server.testing.school.Person;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;

/** A signed-in page's requests, at the least cost to the machine, whose cores the server needs. */
record Tab(String origin, String cookies, String csrfToken) {
    private static final int PATIENCE_MILLIS = 30_000;

    static Tab of(String origin, Person person) {
        return new Tab(origin, person.cookieHeader(), person.csrfToken());
    }

    /** Throws unless the reply is a 200. */
    void send(String method, String path, Object body) throws IOException {
        var connection = (HttpURLConnection) URI.create(origin + path).toURL().openConnection();
        connection.setRequestMethod(method);
        connection.setReadTimeout(PATIENCE_MILLIS);
        connection.setRequestProperty("Cookie", cookies);
        connection.setRequestProperty("Accept-Encoding", "gzip");
        if (body != null) {
            connection.setRequestProperty("X-CSRF-Token", csrfToken);
            connection.setRequestProperty("Content-Type", "application/json");
            connection.setDoOutput(true);
            Json.MAPPER.writeValue(connection.getOutputStream(), body);
        }
        try (InputStream reply = connection.getInputStream()) {
            reply.readAllBytes();
        }
    }
}
