package fourghosts.server.http;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Collects the features' routes. There is no way to add one without saying who may use it. */
public final class Router {
    private final List<Route> routes = new ArrayList<>();
    private final List<Handler> preparations = new ArrayList<>();
    private final Map<Class<?>, Function<Exception, ApiException>> translations = new LinkedHashMap<>();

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
        translations.put(type, thrown -> translation.apply(type.cast(thrown)));
    }

    public List<Route> routes() {
        return List.copyOf(routes);
    }

    void serve(Route route, Context ctx) throws Exception {
        for (Handler preparation : preparations) {
            preparation.handle(ctx);
        }
        route.rule().check(ctx);
        route.handler().handle(ctx);
    }

    Optional<ApiException> translated(Exception thrown) {
        return translations.entrySet().stream()
                .filter(translation -> translation.getKey().isInstance(thrown))
                .findFirst()
                .map(translation -> translation.getValue().apply(thrown));
    }
}
