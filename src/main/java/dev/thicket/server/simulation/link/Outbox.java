package dev.thicket.server.simulation.link;

import dev.thicket.server.simulation.run.RunJson;
import dev.thicket.server.simulation.stream.Socket;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.CloseStatus;

/** The messages on their way to a game. Posting one never waits for the game. */
final class Outbox {
    private final Socket socket;
    private final Executor sender;
    private final Queue<String> waiting = new ArrayDeque<>();
    private boolean busy;
    private @Nullable CloseStatus farewell;

    Outbox(Socket socket, Executor sender) {
        this.socket = socket;
        this.sender = sender;
    }

    synchronized void post(Answer answer) {
        if (farewell == null) {
            waiting.add(RunJson.write(answer));
            wake();
        }
    }

    /** Posts the last message, and closes the socket once it has gone. */
    synchronized void postLast(Answer answer, CloseStatus status) {
        post(answer);
        farewell = farewell == null ? status : farewell;
    }

    synchronized boolean isClosing() {
        return farewell != null;
    }

    synchronized int backlog() {
        return waiting.size();
    }

    private void wake() {
        if (!busy) {
            busy = true;
            sender.execute(this::sendNext);
        }
    }

    private void sendNext() {
        String message;
        CloseStatus closing;
        synchronized (this) {
            message = waiting.poll();
            closing = farewell;
            busy = message != null;
        }
        if (message != null) {
            socket.send(message, sender, this::sendNext);
        } else if (closing != null) {
            socket.close(closing);
        }
    }
}
