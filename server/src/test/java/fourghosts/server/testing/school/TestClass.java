package fourghosts.server.testing.school;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import fourghosts.lessons.Course;
import fourghosts.server.app.Settings;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.course.SampleLessons;
import fourghosts.server.storage.Database;
import fourghosts.server.storage.Location;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.TestDatabases;
import fourghosts.server.testing.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A new class of two learners and their teacher. Its server has the sample lessons, and a clock that stands at 09:00 UTC
 * until the test moves it.
 */
public final class TestClass {
    public static final String CORNER = "sample-blank";
    public static final String HALL = "sample-write";
    public static final String QUIZ = "sample-predict";

    /** Code for {@link #CORNER}. */
    public static final String FAILS = "right(4)";

    public static final String ONE_STAR = "right(2) right(3) down(2)";
    public static final String TWO_STARS = "right(2) right(2) down(2)";
    public static final String THREE_STARS = "right(4) down(2)";

    private static final MovableClock CLOCK = new MovableClock();
    public static final Location DATABASE = TestDatabases.fresh();
    private static final TestServer SERVER = anotherServer();
    private static final TestSchool SCHOOL = new TestSchool(SERVER);

    public final TestSchool school = SCHOOL;
    public final Person teacher = SCHOOL.teacher().browser();
    public final SchoolClass schoolClass;
    public final Pupil ada;
    public final Pupil ben;

    private final List<Pupil> pupils = new ArrayList<>();
    private final LocalDate firstDay;

    public TestClass() {
        this(ZoneId.of("UTC"));
    }

    public TestClass(ZoneId zone) {
        firstDay = LocalDate.ofInstant(CLOCK.instant(), ZoneOffset.UTC).plusDays(1);
        moveTo(0, "09:00");
        schoolClass =
                SCHOOL.wiring().classes().create(SCHOOL.teacher().teacher().id(), "7B", zone);
        ada = enrol("Ada Example");
        ben = enrol("Ben Sample");
    }

    /** One more server on the same database, for the caller to close. */
    public static TestServer anotherServer() {
        try {
            return new TestServer(
                    Database.open(DATABASE), Course.read(SampleLessons.FOLDER), Settings.DEFAULT, CLOCK.clock());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public TestServer server() {
        return SERVER;
    }

    public String path(String rest) {
        return schoolClass.path() + rest;
    }

    public Pupil enrol(String name) {
        return signIn(SCHOOL.newLearner(schoolClass, name));
    }

    /** In a browser of their own. */
    public Pupil signIn(Learner learner) {
        var pupil = new Pupil(learner, SCHOOL.signedIn(learner));
        pupils.add(pupil);
        return pupil;
    }

    /** The date as a form takes it, counting from the day on which the test began. */
    public String day(int number) {
        return firstDay.plusDays(number).toString();
    }

    /** Moves the clock on to a time in UTC, and signs everyone in again. */
    public void moveTo(int day, String time) {
        Instant then = firstDay.plusDays(day).atTime(LocalTime.parse(time)).toInstant(ZoneOffset.UTC);
        CLOCK.advance(Duration.between(CLOCK.instant(), then));
        teacher.signIn(SCHOOL.teacher().teacher().username(), TestSchool.PASSWORD);
        pupils.forEach(pupil -> pupil.browser()
                .signIn(pupil.learner().username(), pupil.learner().secret()));
    }

    /** For less time than a session lasts. */
    public void pass(Duration time) {
        CLOCK.advance(time);
    }

    /** Sends the form for a new assignment, in which no help is ticked unless the fields say so. Returns its path. */
    public String assign(String... fields) {
        CLOCK.advance(Duration.ofMillis(1));
        HttpResponse<String> reply = teacher.post(path("/assignments/new"), fields);
        assertThat(reply.statusCode()).as(reply::body).isEqualTo(303);
        return Person.location(reply);
    }

    /** What the grid's page is told when it opens. */
    public JsonNode grid() {
        return Api.json(teacher.get("/api" + path("/progress")));
    }

    /** A missing node if nothing has happened there. */
    public JsonNode square(Pupil pupil, String lesson) {
        for (JsonNode cell : grid().path("cells")) {
            if (cell.path("learner").asText().equals(pupil.id())
                    && cell.path("lesson").asText().equals(lesson)) {
                return cell;
            }
        }
        return MissingNode.getInstance();
    }

    /** A learner's marks in the spreadsheet: for each assignment on time, then with late work. */
    public String marks(Pupil pupil) {
        String start = "," + pupil.learner().username() + ",,,";
        return StringUtils.substringBetween(
                teacher.get(path("/gradebook/export")).body(), start, "\r\n");
    }
}
