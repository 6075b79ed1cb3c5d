package dev.thicket.sandbox.link;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Locator;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Findings;
import dev.thicket.world.Body;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An agent's host for one tick of a linked game: it answers from the game's news, and gathers the game's orders. */
final class Puppet implements Locator {
    /** More than an agent can start in one tick, so that ids need no counter that a reset would wind back. */
    private static final long IDS_A_TICK = 1_000_000;

    private final Body body;
    private final @Nullable Definition news;
    private final Findings findings;
    private final List<Order> orders = new ArrayList<>();
    private final Map<Long, Deed> running = new LinkedHashMap<>();
    private final Set<Long> ended = new HashSet<>();

    Puppet(Body body, @Nullable Definition news, Findings findings) {
        this.body = body;
        this.news = news;
        this.findings = findings;
    }

    /** Null in the disposable world in which a reload halts what has changed. */
    static @Nullable Puppet of(Agent agent) {
        return agent.host() instanceof Puppet puppet ? puppet : null;
    }

    @Override
    public boolean locate(String object, Value into) {
        return body.locate(object, into);
    }

    Findings findings() {
        return findings;
    }

    @Nullable
    String refusal(Deed deed) {
        return news == null ? null : news.get(AgentNews.REFUSED).get(deed.name());
    }

    /** Null if the game has not said. */
    @Nullable
    Boolean condition(String node) {
        return news == null ? null : news.get(AgentNews.CONDITIONS).get(node);
    }

    List<Definition> results(long id) {
        return news == null
                ? List.of()
                : news.get(AgentNews.RESULTS).stream()
                        .filter(result -> result.get(AgentNews.ID) == id)
                        .toList();
    }

    void approach(Deed deed, Map<String, @Nullable Object> fields) {
        orders.add(deed.order(body.name(), "approach", null, fields));
    }

    long start(Deed deed, Map<String, @Nullable Object> fields) {
        long id = body.world().tick() * IDS_A_TICK + orders.size() + 1;
        orders.add(deed.order(body.name(), "start", id, fields));
        keep(id, deed);
        return id;
    }

    void keep(long id, Deed deed) {
        running.put(id, deed);
    }

    void end(long id) {
        running.remove(id);
        ended.add(id);
    }

    void cancel(long id, Deed deed) {
        orders.add(deed.order(body.name(), "cancel", id, null));
        end(id);
    }

    List<Order> orders() {
        return orders;
    }

    /** The orders that cancel what was running on the tick before, and has had no part in this one. */
    List<Order> cancelForgotten(@Nullable Puppet now) {
        return running.entrySet().stream()
                .filter(open ->
                        now == null || !(now.running.containsKey(open.getKey()) || now.ended.contains(open.getKey())))
                .map(open -> open.getValue().order(body.name(), "cancel", open.getKey(), null))
                .toList();
    }
}
