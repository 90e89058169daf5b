package fourghosts.server.access;

import static fourghosts.server.access.Persona.ADMINISTRATOR;
import static fourghosts.server.access.Persona.CLASSMATE;
import static fourghosts.server.access.Persona.LEARNER;
import static fourghosts.server.access.Persona.OTHER_TEACHER;
import static fourghosts.server.access.Persona.OWNER;
import static fourghosts.server.access.Persona.VISITOR;

import fourghosts.server.account.Access;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.classes.Learner;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Json;
import fourghosts.server.http.Route;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What {@link RouteWalkTest} must be told: who passes each rule, and how to fill in each path parameter. */
final class RouteExpectations {
    private static final String LESSON = "ghost-vectors";

    private final Map<AccessRule, Set<Persona>> admitted = new HashMap<>();
    private final Map<String, Function<Learner, String>> parameters = new HashMap<>();

    RouteExpectations(TestSchool school) {
        admitted.put(AccessRule.PUBLIC, EnumSet.allOf(Persona.class));
        admitted.put(Access.ANYONE, EnumSet.allOf(Persona.class));
        admitted.put(Access.SIGNED_IN, EnumSet.complementOf(EnumSet.of(VISITOR)));
        admitted.put(Access.LEARNER, Set.of(LEARNER, CLASSMATE));
        admitted.put(Access.TEACHER, Set.of(OWNER, OTHER_TEACHER, ADMINISTRATOR));
        admitted.put(Access.ADMINISTRATOR, Set.of(ADMINISTRATOR));
        admitted.put(school.wiring().access().teacherOfClass(), Set.of(OWNER));
        admitted.put(school.wiring().access().teacherOfLearner(), Set.of(OWNER));
        admitted.put(TestServer.shared().exercises().access(), Set.of(OWNER));

        // Each is given a new learner of a new class, and makes or names something of theirs.
        String spareTeacher = school.newTeacher().teacher().id();
        parameters.put("classId", Learner::classId);
        parameters.put("learnerId", Learner::id);
        parameters.put("lessonId", learner -> LESSON);
        parameters.put("assignmentId", learner -> {
            Assignment assignment = Assignment.of(learner.classId(), "Homework", List.of(LESSON));
            TestServer.shared().classroom().assignments().save(assignment);
            return assignment.id();
        });
        parameters.put("attemptId", learner -> {
            school.signedIn(learner).json("POST", "/api/runs", Json.write(Map.of("lesson", LESSON, "code", "left()")));
            return TestServer.shared()
                    .classroom()
                    .attempts()
                    .latestIn(learner.classId(), LESSON)
                    .get(0)
                    .id();
        });
        parameters.put("shareId", learner -> Api.json(
                        school.signedIn(learner).json("POST", "/api/shares", Json.write(Map.of("code", "left()"))))
                .path("id")
                .asText());
        parameters.put("exerciseId", learner -> Person.location(
                        school.teacher().browser().post("/exercises"))
                .replace("/exercises/", ""));
        parameters.put("commentId", learner -> "unknown");
        parameters.put("teacherId", learner -> spareTeacher);
        parameters.put("level", learner -> "1");
    }

    Optional<Set<Persona>> admitted(Route route) {
        return Optional.ofNullable(admitted.get(route.rule()));
    }

    Optional<String> parameter(String name, Learner learner) {
        return Optional.ofNullable(parameters.get(name)).map(fixture -> fixture.apply(learner));
    }

    /** The most that any rule may admit at this path, so that choosing the wrong rule fails too. */
    static Set<Persona> atMost(String path) {
        if (path.startsWith("/admin")) {
            return Set.of(ADMINISTRATOR);
        }
        if (path.contains("/classes/{") || path.contains("/exercises/{")) {
            return Set.of(OWNER);
        }
        return path.contains("{learnerId}") ? Set.of(OWNER, LEARNER) : EnumSet.allOf(Persona.class);
    }
}
