package fourghosts.server.run;

import fourghosts.server.http.Clients;
import fourghosts.server.http.HeavyQueue;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.OutputStream;

/** Sends a run to a client. Its first slice goes at once; the rest of a long game takes turns with other heavy work. */
public final class RunStream {
    private final HeavyQueue heavy;

    public RunStream(HeavyQueue heavy) {
        this.heavy = heavy;
    }

    public void send(Context ctx, Run run) throws IOException {
        boolean gzip = Clients.acceptsGzip(ctx);
        try (var slices = new StreamSlices(run, gzip)) {
            byte[] first = slices.next();
            ctx.contentType("application/x-ndjson").header(Header.VARY, Header.ACCEPT_ENCODING);
            // Asks nginx and its like to pass each slice on as it comes.
            ctx.header("X-Accel-Buffering", "no");
            if (gzip) {
                ctx.header(Header.CONTENT_ENCODING, "gzip");
            }
            if (!slices.hasMore()) {
                ctx.res().setContentLength(first.length);
            }
            // Javalin's own stream cannot be flushed.
            OutputStream out = ctx.res().getOutputStream();
            out.write(first);
            while (slices.hasMore()) {
                out.flush();
                out.write(heavy.resume(slices::next));
            }
        }
    }
}
