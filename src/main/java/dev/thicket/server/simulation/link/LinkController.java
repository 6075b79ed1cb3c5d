package dev.thicket.server.simulation.link;

import dev.thicket.server.load.Capacity;
import dev.thicket.server.load.User;
import dev.thicket.server.simulation.stream.Sockets;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Mistakes are reported over the socket and not at the handshake, whose answer most WebSocket clients cannot read. */
@RestController
class LinkController {
    private final Links links;
    private final Sockets sockets;
    private final Capacity capacity;

    LinkController(Links links, Sockets sockets, Capacity capacity) {
        this.sockets = sockets;
        this.capacity = capacity;
        this.links = links;
    }

    @GetMapping("/api/v1/projects/{p}/link")
    @Operation(summary = "Link a game over a WebSocket")
    @ApiResponse(responseCode = "101", description = "The game sends a text message a tick, and each is answered.")
    void linkGame(
            @PathVariable String p,
            @Parameter(description = "The scenario that lists the game's agents.") @RequestParam String scenario,
            @Parameter(description = "A random one unless given.") @RequestParam(required = false) @Nullable Long seed,
            HttpServletRequest request,
            HttpServletResponse response)
            throws ServletException, IOException {
        sockets.accept(
                request,
                response,
                Sockets.Client.GAME,
                new GameConnection(links, capacity, new Links.Request(p, scenario, seed, User.current())));
    }
}
