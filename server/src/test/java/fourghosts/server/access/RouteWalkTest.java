package fourghosts.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Route;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import fourghosts.server.testing.school.TestSchool.Staff;
import io.javalin.http.HandlerType;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Requests every registered route as each {@link Persona}. */
@Tag("storage")
class RouteWalkTest {
    private static final Pattern PARAMETER = Pattern.compile("[{<](\\w+)[}>]");
    private static final String NAME = "Private Learnername";

    private final TestSchool school = TestSchool.shared();
    private final RouteExpectations expectations = new RouteExpectations(school);

    @TestFactory
    Stream<DynamicTest> everyRouteAdmitsOnlyThoseWhomItsRuleNames() {
        assertThat(school.routes()).isNotEmpty();
        return school.routes().stream()
                .map(route -> dynamicTest(route.method() + " " + route.path(), () -> walk(route)));
    }

    private void walk(Route route) {
        Set<Persona> admitted = expectations
                .admitted(route)
                .orElseThrow(() ->
                        new AssertionError("State in RouteExpectations whom the rule of " + route.path() + " admits"));
        assertThat(admitted).as(route.path()).isSubsetOf(RouteExpectations.atMost(route.path()));
        SchoolClass schoolClass = school.newClass(school.teacher());
        Learner learner = school.newLearner(schoolClass, NAME);
        String path = fill(route, learner, admitted.contains(Persona.VISITOR));
        // Those who are refused go first, since the others may change or delete what the path names.
        for (Persona persona : Persona.values()) {
            if (!admitted.contains(persona)) {
                HttpResponse<String> reply = request(browser(persona, schoolClass, learner), route, path);
                assertThat(isRefusal(reply))
                        .as("%s is refused by %s", persona, reply)
                        .isTrue();
                if (persona != Persona.LEARNER) {
                    assertThat(reply.body()).doesNotContain(NAME);
                }
            }
        }
        for (Persona persona : Persona.values()) {
            if (admitted.contains(persona)) {
                Person browser = browser(persona, schoolClass, learner);
                checkForgery(browser, route, path, admitted);
                HttpResponse<String> reply = request(browser, route, path);
                assertThat(isRefusal(reply))
                        .as("%s is refused by %s", persona, reply)
                        .isFalse();
                assertThat(reply.statusCode()).as("%s gets %s", persona, reply).isLessThan(500);
                if (!route.rule().equals(AccessRule.PUBLIC)) {
                    assertThat(reply.headers().allValues("Cache-Control"))
                            .as(path)
                            .containsExactly("no-store");
                }
            }
        }
    }

    private static void checkForgery(Person browser, Route route, String path, Set<Persona> admitted) {
        if (!route.method().equals(HandlerType.GET) && !admitted.contains(Persona.VISITOR)) {
            var withoutToken = browser.request(path).method(route.method().name(), BodyPublishers.noBody());
            assertThat(browser.send(withoutToken).statusCode())
                    .as("%s without the token", path)
                    .isEqualTo(403);
        }
    }

    /** What is public is as public for an id that names nothing, so it needs no fixture. */
    private String fill(Route route, Learner learner, boolean isPublic) {
        return PARAMETER.matcher(route.path()).replaceAll(parameter -> {
            var value = expectations.parameter(parameter.group(1), learner);
            assertThat(value.isPresent() || isPublic)
                    .as("RouteExpectations can fill in %s", parameter.group())
                    .isTrue();
            return value.orElse("unknown");
        });
    }

    private Person browser(Persona persona, SchoolClass schoolClass, Learner learner) {
        return switch (persona) {
            case VISITOR -> school.visitor();
            case LEARNER -> school.signedIn(learner);
            case CLASSMATE -> school.signedIn(school.newLearner(schoolClass, "Classmate"));
            case OTHER_TEACHER -> school.otherTeacher().browser();
            case ADMINISTRATOR -> school.administrator().browser();
            case OWNER -> school.teacher().browser();
        };
    }

    private HttpResponse<String> request(Person browser, Route route, String path) {
        if (route.method().equals(HandlerType.GET)) {
            return browser.get(path);
        }
        HttpResponse<String> reply = browser.json(route.method().name(), path, "{}");
        if (Set.of("/logout", "/api/session").contains(path)) {
            Stream.of(school.teacher(), school.otherTeacher(), school.administrator())
                    .filter(staff -> staff.browser().equals(browser))
                    .map(Staff::teacher)
                    .forEach(teacher -> browser.signIn(teacher.username(), TestSchool.PASSWORD));
        }
        return reply;
    }

    private static boolean isRefusal(HttpResponse<String> reply) {
        return Set.of(401, 403).contains(reply.statusCode())
                || Person.location(reply).startsWith("/login?next=");
    }
}
