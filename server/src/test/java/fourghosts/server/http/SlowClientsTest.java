package fourghosts.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.Api;
import io.javalin.http.Context;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlowClientsTest {
    private static final int MORE_THAN_THE_THREADS = 450;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POST /echo HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{",
                "GET /large HTTP/1.1\r\nHost: a\r\n\r\n"
            })
    void clientsThatStopSendingOrReadingLeaveThreadsForOthers(String stalledRequest)
            throws IOException, InterruptedException {
        byte[] large = new byte[8_000_000];
        var stalled = new CountDownLatch(MORE_THAN_THE_THREADS);
        var router = new Router();
        router.before(ctx -> stalled.countDown());
        router.post("/echo", AccessRule.PUBLIC, ctx -> ctx.result(ctx.bodyAsBytes()));
        router.get("/large", AccessRule.PUBLIC, ctx -> {
            shrinkSendBuffer(ctx);
            ctx.result(large);
        });
        var assets = new Assets();
        List<Socket> sockets = new ArrayList<>();
        try (var server =
                new WebServer(router, new Pages(assets), assets, new WebServer.Binding("127.0.0.1", 0, null, false))) {
            server.open();
            for (int i = 0; i < MORE_THAN_THE_THREADS; i++) {
                var socket = new Socket();
                sockets.add(socket);
                socket.setReceiveBufferSize(1024);
                socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
                socket.getOutputStream().write(stalledRequest.getBytes(StandardCharsets.US_ASCII));
            }

            assertThat(stalled.await(60, TimeUnit.SECONDS))
                    .as("every stalled request got a thread")
                    .isTrue();
            assertThat(new Api("http://127.0.0.1:" + server.port())
                            .postText("/echo", "still here")
                            .body())
                    .isEqualTo("still here");
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    /** Otherwise the kernel would take megabytes for each client before any write had to wait. */
    private static void shrinkSendBuffer(Context ctx) throws IOException {
        var connection = ServletContextRequest.getServletContextRequest(ctx.req())
                .getConnectionMetaData()
                .getConnection();
        ((SocketChannel) connection.getEndPoint().getTransport()).socket().setSendBufferSize(4096);
    }
}
