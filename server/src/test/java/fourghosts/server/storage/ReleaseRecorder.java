package fourghosts.server.storage;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.Course;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.testing.TestDatabases;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestExercise;
import fourghosts.server.testing.school.TestSchool;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Records a new release's {@link ReleasedData}. Run it in {@code server/}, with the version as its argument. */
public final class ReleaseRecorder {
    private static final String LESSON = "ghost-vectors";

    /** Between them they use each set of rules, and all that a recording can hold. */
    private static final List<String> SHARED = List.of(
            "left(7) down(0) left(3) up(3) left(5) down(3) wait(40)",
            "print('é ☃'); mark(3, 5, 'red'); ghost_brain('inky', (s) => ({x: s.pac.y, y: 1})); right(9) wait(9)",
            "left(2) lefft(3)",
            "pac_game({maze: ['#######', '...o...', '#######'], pac: {x: 1, y: 1}, ghosts: [{name: 'clyde', x: 5, y: 1}]}) right(9)",
            wanderer("{rules: 'arcade'}"),
            wanderer("{rules: 'arcade', level: 256}"),
            wanderer("{rules: 'sequel', level: 3, seed: 7}"));

    private ReleaseRecorder() {}

    public static void main(String[] version) throws IOException {
        var released = new ReleasedData(ReleasedData.ALL.resolve(version[0]));
        Location location = TestDatabases.sqlite();
        try (var server = new TestServer(Database.open(location), Course.builtIn())) {
            released.pack(teach(server));
        }
        Path database = location.file().orElseThrow();
        Path backup = database.resolveSibling(ReleasedData.BACKUP);
        Backups.save(location, backup, false);
        released.pack(ReleasedData.DATABASE, Files.readAllBytes(database));
        released.pack(ReleasedData.BACKUP, Files.readAllBytes(backup));
        System.exit(0);
    }

    private static List<ReleasedData.Reader> teach(TestServer server) {
        var school = new TestSchool(server);
        Person teacher = school.teacher().browser();
        SchoolClass schoolClass = school.newClass(school.teacher());
        Learner learner = school.newLearner(schoolClass, "Zoé Example");
        var pupil = new Pupil(learner, school.signedIn(learner));
        TestExercise exercise = TestExercise.start(teacher, "from", "classic").solve();
        teacher.post(
                schoolClass.path() + "/assignments/new",
                "lesson",
                LESSON,
                "lesson",
                exercise.id(),
                "variants",
                "on",
                "sharing",
                "on");

        pupil.save(LESSON, "left(5) // é", "page", 1, 0);
        pupil.run(LESSON, "left(5) up(6) right(10)");
        pupil.run("mystery-ghost", "left(3)");
        pupil.run(
                exercise.id(),
                exercise.variantsIn(schoolClass).get(0).path("solution").asText());
        teacher.post(pupil.review(LESSON) + "/comments", "words", "Well counted.");

        List<String> forTeacher = new ArrayList<>(List.of(learner.path() + "/export", "/api/lessons/" + exercise.id()));
        server.database()
                .read(handle -> handle.select("SELECT id FROM attempts")
                        .mapTo(String.class)
                        .list())
                .forEach(id -> forTeacher.add("/api" + learner.path() + "/attempts/" + id + "/frames"));
        List<String> forLearner = new ArrayList<>(
                List.of("/api/drafts?name=" + LESSON, "/api/work/" + LESSON, "/api/lessons/" + exercise.id()));
        for (String code : SHARED) {
            String share = pupil.share(code).replace("/s/", "/api/shares/");
            forLearner.addAll(List.of(share, share + "/frames"));
        }
        return List.of(
                new ReleasedData.Reader(
                        school.teacher().teacher().username(), TestSchool.PASSWORD, bodies(teacher, forTeacher)),
                new ReleasedData.Reader(learner.username(), learner.secret(), bodies(pupil.browser(), forLearner)));
    }

    private static String wanderer(String world) {
        return "pac_game(" + world + "); while (tick() < 900) go(towards(dots()[0]))";
    }

    private static Map<String, String> bodies(Person person, List<String> paths) {
        return paths.stream().collect(toMap(path -> path, path -> {
            HttpResponse<String> reply = person.get(path);
            assertThat(reply.statusCode()).as(path).isEqualTo(200);
            return reply.body();
        }));
    }
}
