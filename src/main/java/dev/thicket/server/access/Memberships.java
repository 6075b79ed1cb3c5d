package dev.thicket.server.access;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** The roles that users have been given in projects. */
@Service
public class Memberships {
    private final JdbcClient database;
    private final ApplicationEventPublisher events;

    Memberships(JdbcClient database, ApplicationEventPublisher events) {
        this.database = database;
        this.events = events;
    }

    public record Member(String user, Role role) {}

    public List<Member> of(long project) {
        return database.sql(
                        "select name, role from membership join account on id = account_id where project_id = ? order by folded")
                .param(project)
                .query((row, number) -> new Member(row.getString("name"), Role.valueOf(row.getString("role"))))
                .list();
    }

    /** A user's roles, by the name of the project. */
    Map<String, Role> rolesOf(long account) {
        Map<String, Role> roles = new HashMap<>();
        database.sql("select name, role from membership join project on id = project_id where account_id = ?")
                .param(account)
                .query(row -> {
                    roles.put(row.getString("name"), Role.valueOf(row.getString("role")));
                });
        return roles;
    }

    /** Synchronised, because H2 and PostgreSQL share no statement that inserts or updates atomically. */
    public synchronized void give(long project, long account, Role role) {
        int updated = database.sql("update membership set role = ? where project_id = ? and account_id = ?")
                .params(role.name(), project, account)
                .update();
        if (updated == 0) {
            add(project, account, role);
        }
        events.publishEvent(new AccessChanged());
    }

    /** Gives the role unless they are a member already, in which case it returns the role that they keep. */
    public synchronized Optional<Role> admit(long project, long account, Role role) {
        Optional<Role> held = database.sql("select role from membership where project_id = ? and account_id = ?")
                .params(project, account)
                .query(String.class)
                .optional()
                .map(Role::valueOf);
        if (held.isEmpty()) {
            give(project, account, role);
        }
        return held;
    }

    /** Returns whether they were a member. */
    public boolean remove(long project, long account) {
        int removed = database.sql("delete from membership where project_id = ? and account_id = ?")
                .params(project, account)
                .update();
        events.publishEvent(new AccessChanged());
        return removed > 0;
    }

    /** For a user who is known not to be a member yet. */
    public void add(long project, long account, Role role) {
        database.sql("insert into membership (project_id, account_id, role) values (?, ?, ?)")
                .params(project, account, role.name())
                .update();
    }
}
