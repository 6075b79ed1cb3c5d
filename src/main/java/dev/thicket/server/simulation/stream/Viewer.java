package dev.thicket.server.simulation.stream;

import jakarta.websocket.RemoteEndpoint;
import jakarta.websocket.SendResult;
import jakarta.websocket.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;

/**
 * One client of a stream. It has at most one message under way, sent without blocking, and nothing queues up behind
 * that: the next is composed only once the client has taken the last.
 */
final class Viewer {
    private static final Logger LOG = LoggerFactory.getLogger(Viewer.class);
    private static final String BLOCKING_SEND_TIMEOUT = "org.apache.tomcat.websocket.BLOCKING_SEND_TIMEOUT";
    private static final long CLOSING_MILLIS = 250;

    private final WebSocketSession session;
    private final RemoteEndpoint.Async remote;
    private final Set<String> agents;
    private final Playhead playhead;
    private final ScheduledExecutorService senders;
    /** Wakes not yet answered. While it is above zero, a turn is scheduled or a message is under way. */
    private final AtomicInteger wakes = new AtomicInteger();

    Viewer(
            WebSocketSession session,
            Set<String> agents,
            Playhead playhead,
            ScheduledExecutorService senders,
            Duration patience) {
        this.session = session;
        this.agents = agents;
        this.playhead = playhead;
        this.senders = senders;
        Session socket = Objects.requireNonNull(((NativeWebSocketSession) session).getNativeSession(Session.class));
        socket.getUserProperties().put(BLOCKING_SEND_TIMEOUT, CLOSING_MILLIS);
        remote = socket.getAsyncRemote();
        remote.setSendTimeout(patience.toMillis());
    }

    Set<String> agents() {
        return agents;
    }

    void wake() {
        if (wakes.getAndIncrement() == 0) {
            senders.execute(this::takeTurn);
        }
    }

    void close(CloseStatus status) {
        try {
            session.close(status);
        } catch (IOException | IllegalStateException e) {
            LOG.debug("A viewer had already gone", e);
        }
    }

    private void takeTurn() {
        try {
            if (playhead.atEnd()) {
                close(CloseStatus.NORMAL);
            } else if (session.isOpen()) {
                sendNext();
            }
        } catch (RuntimeException e) {
            if (session.isOpen()) {
                LOG.error("Could not stream to a viewer", e);
                close(CloseStatus.SERVER_ERROR);
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a turn handles its own exceptions
    private void sendNext() {
        int answered = wakes.get();
        long now = System.nanoTime();
        String message = playhead.next(now);
        long wait = playhead.nanosUntilFrame(now);
        if (message != null) {
            remote.sendText(message, this::sent);
        } else if (wait >= 0) {
            senders.schedule(this::takeTurn, wait, TimeUnit.NANOSECONDS);
        } else if (wakes.addAndGet(-answered) > 0) {
            senders.execute(this::takeTurn);
        }
    }

    private void sent(SendResult result) {
        senders.execute(
                result.isOK()
                        ? this::takeTurn
                        : () -> close(CloseStatus.SESSION_NOT_RELIABLE.withReason("The client stopped reading.")));
    }
}
