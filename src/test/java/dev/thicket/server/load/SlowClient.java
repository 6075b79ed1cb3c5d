package dev.thicket.server.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thicket.server.Api;
import dev.thicket.server.simulation.RunClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;

/** A client that sends and reads only when it is told to. */
public final class SlowClient implements AutoCloseable {
    private final Socket socket = new Socket();

    /** Sends a request's head. The token may be null. */
    public SlowClient(Api server, String token, String method, String path, int bodyLength) throws IOException {
        int port = URI.create(server.url("/")).getPort();
        socket.setReceiveBufferSize(4_096);
        socket.setSoTimeout((int) RunClient.PATIENCE.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        send(
                "%s /api/v1%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n%sContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
                        .formatted(
                                method,
                                path,
                                port,
                                token == null ? "" : "Authorization: Bearer " + token + "\r\n",
                                bodyLength));
    }

    void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    /** Reads the answer's status, and no further. */
    int status() throws IOException {
        String start = new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
        return Integer.parseInt(start.substring(start.indexOf(' ') + 1));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
