package dev.thicket.server.access;

import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Works out the role that a user has in a project, from their memberships and from who they are. */
@Service
public class Permissions {
    /** The project that every user may view. */
    public static final String SAMPLES = "samples";

    private final AccessMode mode;
    private final Memberships memberships;

    Permissions(AccessMode mode, Memberships memberships) {
        this.mode = mode;
        this.memberships = memberships;
    }

    /** One user's roles, as they were when they were looked up. */
    public interface Roles {
        /** Empty where the project is closed to them. */
        Optional<Role> in(String project);
    }

    /** Those of whoever sent this request. */
    public Roles current() {
        return mode.loginRequired() ? of(Caller.required()) : Permissions::ownsEverything;
    }

    public Roles of(Caller caller) {
        if (caller.admin()) {
            return Permissions::ownsEverything;
        }
        Map<String, Role> roles = memberships.rolesOf(caller.account());
        roles.putIfAbsent(SAMPLES, Role.VIEWER);
        return project -> Optional.ofNullable(roles.get(project));
    }

    private static Optional<Role> ownsEverything(String project) {
        return Optional.of(Role.OWNER);
    }
}
