package dev.thicket.server.simulation.stream;

import dev.thicket.server.http.Problems;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.websocket.RemoteEndpoint;
import jakarta.websocket.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.WebSocketHandlerDecoratorFactory;
import org.springframework.web.socket.server.HandshakeHandler;
import org.springframework.web.socket.server.support.DefaultHandshakeHandler;
import org.springframework.web.socket.server.support.WebSocketHttpRequestHandler;

/** A WebSocket that takes one message at a time, without blocking, and is closed if its client stops reading. */
public final class Socket {
    private static final Logger LOG = LoggerFactory.getLogger(Socket.class);
    private static final HandshakeHandler HANDSHAKE = new DefaultHandshakeHandler();
    private static final String BLOCKING_SEND_TIMEOUT = "org.apache.tomcat.websocket.BLOCKING_SEND_TIMEOUT";
    private static final long CLOSING_MILLIS = 250;

    private final WebSocketSession session;
    private final RemoteEndpoint.Async remote;

    public Socket(WebSocketSession session, Duration patience) {
        this.session = session;
        Session socket = Objects.requireNonNull(((NativeWebSocketSession) session).getNativeSession(Session.class));
        socket.getUserProperties().put(BLOCKING_SEND_TIMEOUT, CLOSING_MILLIS);
        remote = socket.getAsyncRemote();
        remote.setSendTimeout(patience.toMillis());
    }

    /** Shakes hands from within an ordinary route, which can therefore refuse with a problem like any other. */
    public static void accept(HttpServletRequest request, HttpServletResponse response, WebSocketHandler handler)
            throws ServletException, IOException {
        if (!"websocket".equalsIgnoreCase(request.getHeader(HttpHeaders.UPGRADE))) {
            throw Problems.badRequest("This route is a WebSocket. Connect to it with a WebSocket client.");
        }
        // Where a login is needed, the guard wraps the socket so as to close it when its user loses access.
        WebSocketHandler guarded = request.getAttribute(WebSocketHandlerDecoratorFactory.class.getName())
                        instanceof WebSocketHandlerDecoratorFactory guard
                ? guard.decorate(handler)
                : handler;
        new WebSocketHttpRequestHandler(guarded, HANDSHAKE).handleRequest(request, response);
    }

    public boolean isOpen() {
        return session.isOpen();
    }

    /** Runs {@code then} once the client has taken the message. Send nothing more until it has. */
    public void send(String message, Executor executor, Runnable then) {
        Runnable giveUp = () -> close(CloseStatus.SESSION_NOT_RELIABLE.withReason("The client stopped reading."));
        try {
            remote.sendText(message, result -> executor.execute(result.isOK() ? then : giveUp));
        } catch (IllegalStateException closedMeanwhile) {
            giveUp.run();
        }
    }

    public void close(CloseStatus status) {
        try {
            session.close(status);
        } catch (IOException | IllegalStateException e) {
            LOG.debug("A client had already gone", e);
        }
    }
}
