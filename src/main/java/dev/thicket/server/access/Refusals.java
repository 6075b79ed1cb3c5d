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

    public static Problem unauthorised(String detail) {
        var headers = new HttpHeaders();
        headers.set(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"Thicket\"");
        return new Problem(HttpStatus.UNAUTHORIZED, detail).withHeaders(headers);
    }
}
