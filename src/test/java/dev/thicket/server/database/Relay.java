package dev.thicket.server.database;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Stands between a server and the tests' PostgreSQL, so that a test can take the database away and bring it back. */
final class Relay implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> open = new ArrayList<>();
    private final String url;
    private final URI database;
    private boolean away;

    Relay(String url) throws IOException {
        this.url = url;
        database = URI.create(url.substring("jdbc:".length()));
        inBackground(() -> {
            while (true) {
                connect(door.accept());
            }
        });
    }

    String url() {
        return url.replace(database.getAuthority(), "127.0.0.1:" + door.getLocalPort());
    }

    /** Hangs up on everyone, now and until {@link #mend}. It keeps its port, which another program might take. */
    synchronized void cut() throws IOException {
        away = true;
        for (Socket socket : open) {
            socket.close();
        }
        open.clear();
    }

    synchronized void mend() {
        away = false;
    }

    @Override
    public void close() throws IOException {
        door.close();
        cut();
    }

    private synchronized void connect(Socket client) throws IOException {
        if (away) {
            client.close();
            return;
        }
        var server = new Socket(database.getHost(), database.getPort());
        pipe(client, server);
        pipe(server, client);
    }

    private void pipe(Socket from, Socket to) throws IOException {
        open.add(from);
        to.setTcpNoDelay(true);
        inBackground(() -> {
            try (from;
                    to) {
                from.getInputStream().transferTo(to.getOutputStream());
            }
        });
    }

    private interface Work {
        void run() throws IOException;
    }

    private static void inBackground(Work work) {
        var thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // That is how each of these threads is stopped.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
