package fourghosts.server.operations;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.Course;
import fourghosts.server.app.Settings;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.TestDatabases;
import fourghosts.server.testing.TestServer;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;

class OperationsTest {
    @Test
    void byDefaultThereAreNoMetricsAndForwardedHeadersAreIgnored() {
        Api api = TestServer.shared().api();

        assertThat(api.get("/healthz").statusCode()).isEqualTo(200);
        assertThat(api.get("/readyz").statusCode()).isEqualTo(200);
        assertThat(api.get("/metrics").statusCode()).isEqualTo(404);
        assertThat(shareThroughProxy(api)).startsWith(api.origin());
    }

    @Test
    void anOperatorCanTrustAProxyAndReadMetricsThatNameNobody() {
        try (var server = new TestServer(
                Database.open(TestDatabases.fresh()), Course.builtIn(), new Settings(null, true, "sesame", 10))) {
            Api api = server.api();
            String link = shareThroughProxy(api);
            String id = link.substring(link.lastIndexOf('/') + 1);
            api.get("/s/" + id);

            String metrics = api.send(
                            api.request("/metrics").header("Authorization", "Bearer sesame"),
                            HttpResponse.BodyHandlers.ofString())
                    .body();

            assertThat(link).startsWith("https://ghosts.example.org/s/");
            assertThat(api.get("/metrics").statusCode()).isEqualTo(401);
            assertThat(metrics)
                    .contains("fourghosts_workers", "route=\"/api/shares\",status=\"201\"")
                    .doesNotContain(id);
        }
    }

    private static String shareThroughProxy(Api api) {
        var request = api.request("/api/shares")
                .headers("X-Forwarded-Proto", "https", "X-Forwarded-Host", "ghosts.example.org")
                .POST(HttpRequest.BodyPublishers.ofString("{\"code\": \"left()\"}"));
        return Api.json(api.send(request, HttpResponse.BodyHandlers.ofString()))
                .get("url")
                .asText();
    }
}
