package fourghosts.server.http;

/** A feature's routes. */
public interface Routes {
    void register(Router router);
}
