package dev.thicket.server.access;

import dev.thicket.server.http.Limits;
import dev.thicket.server.http.Problem;
import dev.thicket.server.http.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** The checks that come before every route and WebSocket handshake. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class Gate extends OncePerRequestFilter {
    private final OwnSite site;
    private final Limits limits;
    private final HandlerExceptionResolver problems;

    Gate(OwnSite site, Limits limits, @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        this.site = site;
        this.limits = limits;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("X-Frame-Options", "DENY");
        try {
            site.refuseOthers(request);
            refuseSemicolons(request);
            chain.doFilter(new LimitedRequest(request, limits), response);
        } catch (Problem refusal) {
            problems.resolveException(request, response, null, refusal);
        }
    }

    /** Spring drops what follows a semicolon, so that deleting "boss;old" would delete "boss". */
    private static void refuseSemicolons(HttpServletRequest request) {
        if (request.getRequestURI().contains(";")) {
            throw Problems.badRequest("Write a semicolon in a URL's path as %3B.");
        }
    }
}
