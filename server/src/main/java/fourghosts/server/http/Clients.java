package fourghosts.server.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.util.Objects;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;

/** What can be known of the other end of a request. */
public final class Clients {
    private Clients() {}

    /** Who is asking, for taking turns: the account, or else the connection. Never the address, which a school shares. */
    public static String key(Context ctx) {
        return Visitor.of(ctx)
                .map(Visitor::id)
                .orElseGet(() -> ctx.ip() + " " + ctx.req().getRemotePort());
    }

    /** Whether the client has hung up. Ask only after the request's body has been read. */
    public static boolean hasLeft(Context ctx) {
        EndPoint connection = ServletContextRequest.getServletContextRequest(ctx.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        try {
            // Jetty does not read while a request is handled, so only a read of our own sees the end of the stream.
            int read = connection.fill(BufferUtil.allocate(1));
            if (read > 0) {
                // That byte began a pipelined request, which the client repeats on a new connection.
                ctx.header(Header.CONNECTION, "close");
            }
            return read < 0;
        } catch (IOException e) {
            return true;
        }
    }

    public static boolean acceptsGzip(Context ctx) {
        return Objects.requireNonNullElse(ctx.header(Header.ACCEPT_ENCODING), "")
                .contains("gzip");
    }
}
