package dev.thicket.server.access;

import dev.thicket.server.http.Problem;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** The answers to callers who have not shown who they are. */
public final class Refusals {
    private Refusals() {}

    public static Problem loginNeeded() {
        return unauthorised(
                "This server needs a login, or an API token in the header \"Authorization: Bearer <token>\".");
    }

    public static Problem setUpNeeded() {
        return unauthorised(
                "This server needs a login, and has no users yet. Open it in a browser, and make the first one with the set-up code from its log.");
    }

    static Problem throughAProxy(String sign) {
        return unauthorised(
                "This request came through a proxy (" + sign
                        + "), so it needs a login, and this server has none. Start it with --thicket.auth=required, or with its name in --thicket.allowed-hosts. Then open it in a browser, and enter the set-up code from its log.");
    }

    public static Problem unauthorised(String detail) {
        var headers = new HttpHeaders();
        headers.set(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"Thicket\"");
        return new Problem(HttpStatus.UNAUTHORIZED, detail).withHeaders(headers);
    }
}
