package fourghosts.server.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.lessons.Course;
import fourghosts.server.app.Settings;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.ApiException;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.RunReply;
import fourghosts.server.testing.TestDatabases;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class SharesTest {
    private final Api api = TestServer.shared().api();
    private final TestSchool school = TestSchool.shared();

    @Test
    void theCodeComesBackExactlyAsSentAndStaysTextInThePage() {
        String code = "\ufeffleft(1)\r\n// \"></div><script>alert(1)</script> \0 \ud83d\udc7b \ud83d";
        JsonNode link = Api.json(api.post("/api/shares", Map.of("code", code)));
        String id = link.get("id").asText();

        assertThat(id).matches("[A-Za-z0-9]+");
        assertThat(link.get("url").asText()).isEqualTo(api.origin() + "/s/" + id);
        assertThat(Api.json(api.get("/api/shares/" + id)).get("code").asText()).isEqualTo(code);
        assertThat(api.get("/s/" + id).body()).contains("noindex").doesNotContain("<script>alert");
    }

    @Test
    void aShareReplaysItsRunButNotTheSolution() {
        var request = Map.of("code", "left(5) up(6) right(9) print(Math.random())", "lesson", "ghost-vectors");
        RunReply played = api.run(request);

        RunReply shared = RunReply.of(api.get("/api/shares/"
                + Api.json(api.post("/api/shares", request)).get("id").asText() + "/frames"));

        assertThat(shared.start()).isEqualTo(played.start());
        assertThat(shared.frames()).isEqualTo(played.frames());
        assertThat(shared.end().get("passed").asBoolean()).isTrue();
        assertThat(shared.end().has("solution")).isFalse();
    }

    @Test
    void aShareHasAPictureAndOnlyItsEmbedMayBeFramed() throws IOException {
        String path = share(school.visitor());

        byte[] png = api.send(api.request(path + "/preview.png"), HttpResponse.BodyHandlers.ofByteArray())
                .body();
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1200, 630);
        assertThat(api.get(path + "/embed")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .endsWith("frame-ancestors *");
        assertThat(api.get(path).headers().firstValue("Content-Security-Policy").orElseThrow())
                .endsWith("frame-ancestors 'self'");
    }

    @Test
    void onlyTheAuthorAndTheirTeacherCanDeleteALearnersShare() {
        SchoolClass schoolClass = school.newClass(school.teacher());
        Person author = school.signedIn(school.newLearner(schoolClass, "Ada Example"));
        Person classmate = school.signedIn(school.newLearner(schoolClass, "Ben Sample"));

        for (Person allowed : List.of(author, school.teacher().browser())) {
            String path = share(author);
            assertThat(api.get(path).body()
                            + api.get(path.replace("/s/", "/api/shares/")).body())
                    .doesNotContain("Ada");
            for (Person refused :
                    List.of(school.visitor(), classmate, school.otherTeacher().browser())) {
                assertThat(refused.post(path + "/delete").statusCode()).isEqualTo(403);
            }
            assertThat(allowed.send(allowed.bareForm(path + "/delete")).statusCode())
                    .as("without the token")
                    .isEqualTo(403);
            assertThat(allowed.post(path + "/delete").statusCode()).isEqualTo(200);
            assertThat(api.get(path).statusCode()).isEqualTo(404);
        }
    }

    @Test
    void aVisitorDeletesTheirShareWithTheCookieThatCameWithIt() {
        HttpResponse<String> made = api.post("/api/shares", Map.of("code", "left()"));
        String path = "/s/" + Api.json(made).get("id").asText();
        String cookie = made.headers().firstValue("Set-Cookie").orElseThrow();
        Person author = school.visitor();

        assertThat(cookie).contains("Path=" + path, "HttpOnly");
        assertThat(author.send(author.bareForm(path + "/delete").header("Cookie", cookie.split(";")[0]))
                        .statusCode())
                .isEqualTo(200);
        assertThat(api.get(path).statusCode()).isEqualTo(404);
    }

    @Test
    void theAdministratorTakesDownOrKeepsAReportedShare() {
        Person administrator = school.administrator().browser();
        String unkind = share(school.visitor());
        String harmless = share(school.visitor());
        Stream.of(unkind, unkind, harmless).forEach(path -> school.visitor().post(path + "/report"));
        assertThat(administrator.get("/admin/usage").body()).contains(unkind, harmless);

        administrator.post(unkind.replace("/s/", "/admin/reports/") + "/take-down");
        administrator.post(harmless.replace("/s/", "/admin/reports/") + "/dismiss");

        assertThat(administrator.get("/admin/usage").body()).doesNotContain(unkind, harmless);
        assertThat(api.get(unkind).statusCode()).isEqualTo(404);
        assertThat(api.get(harmless).statusCode()).isEqualTo(200);
    }

    @Test
    void oneAddressCanShareAsMuchAsASchoolAndNoMore() {
        var limits = new VisitorLimits(new Shares(TestServer.shared().database(), Clock.systemUTC()), 1000);
        IntStream.range(0, 1500).forEach(learner -> limits.admit("school"));

        limits.charge("school", 50_000_000);

        assertThatThrownBy(() -> limits.admit("school"))
                .isInstanceOfSatisfying(ApiException.class, refusal -> assertThat(refusal.status())
                        .isEqualTo(429));
        limits.admit("another school");
    }

    @Test
    void visitorsCannotShareOnceTheirStorageIsFull() {
        try (var server = new TestServer(
                Database.open(TestDatabases.fresh()), Course.builtIn(), new Settings(null, false, null, 1))) {
            var large = Map.of("code", "/".repeat(100_000));
            List<Integer> statuses = Stream.generate(
                            () -> server.api().post("/api/shares", large).statusCode())
                    .limit(11)
                    .toList();

            assertThat(statuses.subList(0, 10)).containsOnly(201);
            assertThat(statuses.get(10)).isEqualTo(503);
        }
    }

    private static String share(Person author) {
        return "/s/"
                + Api.json(author.json("POST", "/api/shares", "{\"code\": \"left(3)\"}"))
                        .get("id")
                        .asText();
    }
}
