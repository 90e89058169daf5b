package fourghosts.server.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.Chapter;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.server.http.Assets;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.WebServer;
import fourghosts.server.testing.Api;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The routes serve whatever lesson and policy the access gives them, as a class's would. */
class LessonAccessTest implements LessonAccess {
    private static final String MARKUP = "<img src=x>";

    private final List<Integer> hintsShown = new CopyOnWriteArrayList<>();

    @Override
    public Optional<LessonGrant> find(Context ctx, String id) {
        String yaml =
                "{title: ~, task: ~, try: ~, hints: [~, ~], goal: {clear: true, text: ~}, moments: {text: ~, tick: 0},"
                        + " teacher: {aim: ~, topics: ~, note: ~}}";
        Map<String, String> files = Map.of(
                "lesson.yaml",
                yaml.replace("~", MARKUP),
                "lesson.md",
                MARKUP,
                "starter.js",
                "\">" + MARKUP,
                "solution.js",
                "");
        LessonPolicy policy = new LessonPolicy(id.equals("open"), true, true, true);
        return Optional.of(new LessonGrant(Lesson.read(id, new Chapter(MARKUP, ""), files), policy));
    }

    @Override
    public void hintShown(Context ctx, LessonGrant grant, int number) {
        hintsShown.add(number);
    }

    @Test
    void aTeachersLessonStaysTextAndItsHintsFollowThePolicy() {
        Router router = new Router();
        Assets assets = new Assets();
        Pages pages = new Pages(assets);
        new CoursePages(Course.builtIn(), this, pages).register(router);
        new LessonApi(Course.builtIn(), this).register(router);
        try (WebServer server =
                new WebServer(router, pages, assets, new WebServer.Binding("127.0.0.1", 0, null, false))) {
            server.open();
            Api api = new Api("http://127.0.0.1:" + server.port());
            assertThat(api.get("/lessons/open").body())
                    .contains("&lt;img src=x")
                    .doesNotContain("<img src=x");
            assertThat(api.post("/api/lessons/strict/hints/1", Map.of()).statusCode())
                    .isEqualTo(403);
            assertThat(api.post("/api/lessons/open/hints/2", Map.of()).body()).contains("&lt;img src=x");
            assertThat(hintsShown).containsExactly(2);
        }
    }
}
