package fourghosts.server.http;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.jspecify.annotations.Nullable;

/**
 * A request holds a thread while its client is slow to send or to read. This bounds how many threads can be held so, by
 * hanging up on whoever has kept one waiting the longest.
 */
final class SlowClients extends Handler.Wrapper {
    private final int mostWaiting;
    private final Set<EndPoint> waiting = new LinkedHashSet<>();

    SlowClients(int mostWaiting) {
        this.mostWaiting = mostWaiting;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        EndPoint client = request.getConnectionMetaData().getConnection().getEndPoint();
        var watchedRequest = new Request.Wrapper(request) {
            @Override
            public void demand(Runnable onContent) {
                waitFor(client);
                super.demand(Invocable.from(Invocable.getInvocationType(onContent), () -> {
                    stopWaitingFor(client);
                    onContent.run();
                }));
            }
        };
        var watchedResponse = new Response.Wrapper(watchedRequest, response) {
            @Override
            public void write(boolean last, @Nullable ByteBuffer bytes, Callback onWritten) {
                waitFor(client);
                super.write(last, bytes, Callback.from(() -> stopWaitingFor(client), onWritten));
            }
        };
        return super.handle(watchedRequest, watchedResponse, callback);
    }

    private void waitFor(EndPoint client) {
        EndPoint slowest;
        synchronized (waiting) {
            waiting.add(client);
            if (waiting.size() <= mostWaiting) {
                return;
            }
            slowest = waiting.iterator().next();
            waiting.remove(slowest);
        }
        slowest.close();
    }

    private void stopWaitingFor(EndPoint client) {
        synchronized (waiting) {
            waiting.remove(client);
        }
    }
}
