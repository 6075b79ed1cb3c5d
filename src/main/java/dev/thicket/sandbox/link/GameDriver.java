package dev.thicket.sandbox.link;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.sandbox.Driver;
import dev.thicket.world.Body;
import dev.thicket.world.World;
import dev.thicket.world.WorldProgram;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Plays each tick from what a game said before it, live or recorded, and works out the game's orders. */
public final class GameDriver implements Driver {
    private static final Field<Map<String, Definition>> AGENTS =
            Field.withDefault("agents", Types.mapOf(AgentNews.SHAPE), Map.of(), "What is new, by the agent's name.");
    private static final Shape MESSAGE = Shape.of("tick", "What a game says before a tick.", AGENTS);

    private final long seed;
    private final IntFunction<Data> messages;
    private Map<String, Puppet> puppets = Map.of();
    private @Nullable WorldProgram program;
    private List<Order> orders = List.of();
    private Findings findings = new Findings();

    /** Takes the game's message for each tick, which is asked for once and in order. */
    public GameDriver(long seed, IntFunction<Data> messages) {
        this.seed = seed;
        this.messages = messages;
    }

    @Override
    public void step(World world) {
        Map<String, Puppet> before = puppets;
        orders = new ArrayList<>();
        findings = new Findings();
        brief(world, MESSAGE.read(messages.apply(world.tick() + 1), findings));
        world.stepMirrored();
        if (!world.program().equals(program)) {
            // Taking up edits halts what has changed out of the game's hearing.
            before.forEach((name, puppet) -> orders.addAll(puppet.cancelForgotten(puppets.get(name))));
            program = world.program();
        }
        puppets.values().forEach(puppet -> orders.addAll(puppet.orders()));
    }

    /** Those of the last tick, in the order in which to carry them out. */
    public List<Order> orders() {
        return orders;
    }

    /** The mistakes in the last tick's message. The tick was played without those parts. */
    public List<Finding> findings() {
        return findings.list();
    }

    private void brief(World world, @Nullable Definition message) {
        Map<String, Definition> news = message == null ? Map.of() : message.get(AGENTS);
        news.forEach(
                (name, agent) -> world.program().stage().spawn(new Reference("agent", name, agent.place()), findings));
        puppets = new LinkedHashMap<>();
        for (Body body : world.bodies()) {
            Definition own = news.get(body.name());
            var puppet = new Puppet(body, own, findings);
            puppets.put(body.name(), puppet);
            body.agent().setHost(puppet);
            if (own != null) {
                AgentNews.apply(own, body, seed, findings);
            }
        }
    }
}
