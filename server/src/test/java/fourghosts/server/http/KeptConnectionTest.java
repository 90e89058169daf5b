package fourghosts.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeptConnectionTest {
    @ParameterizedTest
    @ValueSource(strings = {"/api/lessons/ghost-vectors/hints/1", "/classes", "/nowhere"})
    void aBodyThatComesLateAndIsNotNeededLeavesTheConnectionOpen(String path) throws IOException, InterruptedException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), TestServer.shared().port())) {
            send(socket, "POST " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n");
            Thread.sleep(300);
            send(socket, "{}GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");

            assertThat(socket.getInputStream()).asString(StandardCharsets.UTF_8).endsWith("ok\n");
        }
    }

    private static void send(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }
}
