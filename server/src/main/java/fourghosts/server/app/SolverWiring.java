package fourghosts.server.app;

import fourghosts.server.course.LessonAccess;
import fourghosts.server.hint.HintRoutes;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import java.util.List;

/** Builds the solver's hints and the pattern book's pages. */
final class SolverWiring {
    private SolverWiring() {}

    static List<Routes> routes(LessonAccess lessons, HeavyQueue heavy, Pages pages) {
        return List.of(new HintRoutes(lessons, heavy));
    }
}
