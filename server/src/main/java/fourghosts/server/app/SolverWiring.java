package fourghosts.server.app;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.hint.HintRoutes;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import fourghosts.server.pattern.PatternRoutes;
import fourghosts.server.pattern.ShippedBook;
import java.util.List;

/** Builds the solver's hints and the pattern book's pages. */
final class SolverWiring {
    private SolverWiring() {}

    static List<Routes> routes(LessonAccess lessons, HeavyQueue heavy, Pages pages) {
        // Loading the book plays all its levels, so it waits for its first reader.
        LoadingCache<String, ShippedBook> once = Caffeine.newBuilder().build(unused -> ShippedBook.load());
        return List.of(new HintRoutes(lessons, heavy), new PatternRoutes(() -> once.get("book"), pages));
    }
}
