package fourghosts.server.http;

import io.javalin.http.Handler;
import io.javalin.http.HandlerType;

/** One address that the server answers. */
public record Route(HandlerType method, String path, AccessRule rule, Handler handler) {}
