package fourghosts.server.http;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Collects the features' routes. There is no way to add one without saying who may use it. */
public final class Router {
    private static final String MATCHED = "route";

    /** Hears of each request that a route has answered. */
    public interface Observer {
        void answered(Route route, int status, Duration took);
    }

    private final List<Route> routes = new ArrayList<>();
    private final List<Handler> preparations = new ArrayList<>();
    private final List<Function<Exception, Optional<ApiException>>> translations = new ArrayList<>();
    private final List<Observer> observers = new ArrayList<>();

    public void get(String path, AccessRule rule, Handler handler) {
        routes.add(new Route(HandlerType.GET, path, rule, handler));
    }

    public void post(String path, AccessRule rule, Handler handler) {
        routes.add(new Route(HandlerType.POST, path, rule, handler));
    }

    public void put(String path, AccessRule rule, Handler handler) {
        routes.add(new Route(HandlerType.PUT, path, rule, handler));
    }

    public void delete(String path, AccessRule rule, Handler handler) {
        routes.add(new Route(HandlerType.DELETE, path, rule, handler));
    }

    /** Runs ahead of every route's access rule. */
    public void before(Handler preparation) {
        preparations.add(preparation);
    }

    /** Says what the client is told when any route throws {@code type}. */
    public <E extends Exception> void translate(Class<E> type, Function<E, ApiException> translation) {
        translate(thrown ->
                Optional.of(thrown).filter(type::isInstance).map(type::cast).map(translation));
    }

    /** The same, for exceptions that their type alone does not tell apart. */
    public void translate(Function<Exception, Optional<ApiException>> translation) {
        translations.add(translation);
    }

    public void observe(Observer observer) {
        observers.add(observer);
    }

    public List<Route> routes() {
        return List.copyOf(routes);
    }

    void serve(Route route, Context ctx) throws Exception {
        ctx.attribute(MATCHED, route);
        for (Handler preparation : preparations) {
            preparation.handle(ctx);
        }
        route.rule().check(ctx);
        route.handler().handle(ctx);
    }

    void answered(Context ctx, float millis) {
        Route route = ctx.attribute(MATCHED);
        if (route != null) {
            observers.forEach(
                    observer -> observer.answered(route, ctx.statusCode(), Duration.ofNanos((long) (millis * 1e6))));
        }
    }

    Optional<ApiException> translated(Exception thrown) {
        return translations.stream()
                .flatMap(translation -> translation.apply(thrown).stream())
                .findFirst();
    }
}
