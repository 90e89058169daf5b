package fourghosts.server.testing.school;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Someone's browser, as far as HTTP goes: it keeps cookies and the CSRF token, and follows no redirect. */
public final class Person {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Pattern TOKEN = Pattern.compile("name=\"csrf-token\" content=\"([^\"]+)\"");

    private final CookieManager cookies;
    private final Map<String, String> tokensBySession = new HashMap<>(Map.of("[]", ""));
    private final String origin;

    public Person(String origin) {
        this(origin, new CookieManager());
    }

    private Person(String origin, CookieManager cookies) {
        this.origin = origin;
        this.cookies = cookies;
    }

    /** The same browser, sent to another server of the same school. */
    public Person at(String otherOrigin) {
        var moved = new Person(otherOrigin, cookies);
        moved.tokensBySession.putAll(tokensBySession);
        return moved;
    }

    public String cookieHeader() {
        return cookies.getCookieStore().getCookies().stream()
                .map(cookie -> cookie.getName() + "=" + cookie.getValue())
                .collect(Collectors.joining("; "));
    }

    public HttpResponse<String> get(String path) {
        return send(request(path));
    }

    /** Posts a form, given as name, value, name, value. */
    public HttpResponse<String> post(String path, String... fields) {
        return send(form(path, "csrf=" + csrfToken(), fields));
    }

    public HttpResponse<String> json(String method, String path, String body) {
        HttpRequest.Builder request = request(path).header("Content-Type", "application/json");
        String token = csrfToken();
        if (!token.isEmpty()) {
            request.header("X-CSRF-Token", token);
        }
        return send(request.method(method, BodyPublishers.ofString(body)));
    }

    /** Posts a form with a file in the field {@code file}. */
    public HttpResponse<String> upload(String path, byte[] file, String... fields) {
        String part = "--boundary\r\nContent-Disposition: form-data; name=";
        var head = new StringBuilder(part + "\"csrf\"\r\n\r\n" + csrfToken() + "\r\n");
        for (int index = 0; index < fields.length; index += 2) {
            head.append(part + "\"" + fields[index] + "\"\r\n\r\n" + fields[index + 1] + "\r\n");
        }
        var body = new ByteArrayOutputStream();
        body.writeBytes((head + part + "\"file\"; filename=\"list\"\r\n\r\n").getBytes(StandardCharsets.UTF_8));
        body.writeBytes(file);
        body.writeBytes("\r\n--boundary--\r\n".getBytes(StandardCharsets.UTF_8));
        return send(request(path)
                .header("Content-Type", "multipart/form-data; boundary=boundary")
                .POST(BodyPublishers.ofByteArray(body.toByteArray())));
    }

    public HttpResponse<String> signIn(String username, String password) {
        return post("/login", "username", username, "password", password);
    }

    public boolean isSignedIn() {
        return get("/api/session").statusCode() == 204;
    }

    /** Empty for a visitor. */
    public synchronized String csrfToken() {
        return tokensBySession.computeIfAbsent(
                cookies.getCookieStore().getCookies().stream()
                        .filter(cookie -> cookie.getName().endsWith("session"))
                        .toList()
                        .toString(),
                unused -> {
                    Matcher token = TOKEN.matcher(get("/login").body());
                    return token.find() ? token.group(1) : "";
                });
    }

    public HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(origin + path)).timeout(Duration.ofMinutes(1));
    }

    /** A form without the token, for {@link #send}. */
    public HttpRequest.Builder bareForm(String path, String... fields) {
        return form(path, "", fields);
    }

    private HttpRequest.Builder form(String path, String start, String... fields) {
        var body = new StringJoiner("&").add(start);
        for (int index = 0; index < fields.length; index += 2) {
            body.add(fields[index] + "=" + URLEncoder.encode(fields[index + 1], StandardCharsets.UTF_8));
        }
        return request(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofString(body.toString()));
    }

    public HttpResponse<String> send(HttpRequest.Builder request) {
        return send(request, HttpResponse.BodyHandlers.ofString());
    }

    public <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
        URI site = URI.create(origin + "/");
        try {
            List<String> held = cookies.get(site, Map.of()).getOrDefault("Cookie", List.of());
            if (!held.isEmpty()) {
                request.header("Cookie", String.join("; ", held));
            }
            HttpResponse<T> reply = HTTP.send(request.build(), body);
            cookies.put(site, reply.headers().map());
            return reply;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Where a reply redirects to; empty if it does not. */
    public static String location(HttpResponse<?> reply) {
        return reply.headers().firstValue("Location").orElse("");
    }
}
