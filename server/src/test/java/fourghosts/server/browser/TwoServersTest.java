package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.storage.Database;
import fourghosts.server.storage.Location;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.ServerProcess;
import fourghosts.server.testing.TestPostgres;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Two servers on one PostgreSQL, with no stickiness. */
class TwoServersTest extends BrowserTest {
    private final List<ServerProcess> living = new ArrayList<>();
    private int turn;
    private String front;

    @AfterEach
    void stopServers() {
        page.close();
        living.forEach(ServerProcess::close);
    }

    @Test
    void theyStartTogetherShareEverythingAndALearnerCarriesOnWhenOneIsKilled() {
        Location location = TestPostgres.shared().newDatabase();
        Stream.of(starting(location), starting(location)).toList().forEach(server -> living.add(server.join()));
        try (Database database = Database.open(location)) {
            var school = new TestSchool(database, origin(0));
            SchoolClass schoolClass = school.newClass(school.teacher());
            Learner learner = school.newLearner(schoolClass, "Ada Example");
            assertGuessesAreCountedAcrossServers(school.newLearner(schoolClass, "Bo Example"));

            front = origin(0);
            page.navigate(front + "/login");
            page.fill("[name=username]", learner.username());
            page.fill("[name=password]", learner.secret());
            page.keyboard().press("Enter");
            page.waitForURL(front + "/work");
            page.context().route(front + "/**", this::balance);
            Bench bench = Bench.at(page, front + "/lessons/ghost-vectors");
            bench.run("left(5) up(6)");
            assertThat(page.getByText("Saved", new Page.GetByTextOptions().setExact(true)))
                    .isVisible();

            living.remove(0).close();

            page.evaluate("localStorage.clear()");
            page.reload();
            Bench.on(page).assertCode("left(5) up(6)");
            bench.run("left(5) up(6) right(10)");
            assertThat(bench.verdict()).containsText("You did it!");
            JsonNode grid = Api.json(school.teacher()
                    .browser()
                    .at(origin(0))
                    .get("/api/classes/" + schoolClass.id() + "/progress?since=0"));
            Assertions.assertThat(grid.at("/cells/0/status").asText()).isEqualTo("Passed");
            Assertions.assertThat(grid.at("/cells/0/runs").asInt()).isEqualTo(2);
        }
    }

    private void assertGuessesAreCountedAcrossServers(Learner learner) {
        List<Integer> replies = IntStream.range(0, 6)
                .mapToObj(guess -> new Person(origin(guess % 2))
                        .signIn(learner.username(), "wrong")
                        .statusCode())
                .toList();
        Assertions.assertThat(replies).containsExactly(422, 422, 422, 422, 422, 429);
    }

    /** Each request goes to the next server, as a load balancer would send it. */
    private void balance(Route route) {
        String url = route.request().url().replace(front, origin(turn++ % living.size()));
        route.fulfill(new Route.FulfillOptions().setResponse(route.fetch(new Route.FetchOptions().setUrl(url))));
    }

    private String origin(int server) {
        return living.get(server).api().origin();
    }

    private static CompletableFuture<ServerProcess> starting(Location location) {
        return CompletableFuture.supplyAsync(
                Failable.asSupplier(() -> new ServerProcess("--database", location.jdbcUrl())),
                task -> new Thread(task).start());
    }
}
