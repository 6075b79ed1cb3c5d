package dev.thicket.server.access;

import dev.thicket.server.http.Problems;
import java.net.InetAddress;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Whether this server is one person's or a team's. */
@Component
public class AccessMode {
    private final boolean beyondLoopback;
    private final boolean loginRequired;

    @Autowired
    AccessMode(AccessSettings settings, ServerProperties server, JdbcClient database) {
        this(
                settings,
                server,
                database.sql("select count(*) from account").query(Long.class).single() > 0);
    }

    AccessMode(AccessSettings settings, ServerProperties server, boolean hasAccounts) {
        InetAddress address = server.getAddress();
        beyondLoopback = address == null || !address.isLoopbackAddress();
        // A name of its own means that others are to reach it, through a proxy.
        loginRequired = beyondLoopback
                || hasAccounts
                || !settings.allowedHosts().isEmpty()
                || settings.auth() == AccessSettings.Auth.REQUIRED;
    }

    public boolean loginRequired() {
        return loginRequired;
    }

    /** Refuses what has a meaning only where there are users. */
    public void requireAccounts() {
        if (!loginRequired) {
            throw Problems.conflict(
                    "This server needs no login, so it has no users, tokens or members. Start it with --thicket.auth=required to share it.");
        }
    }

    boolean beyondLoopback() {
        return beyondLoopback;
    }
}
