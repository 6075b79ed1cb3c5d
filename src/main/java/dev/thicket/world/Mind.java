package dev.thicket.world;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.state.SplitMix;
import dev.thicket.world.scenario.Spawn;

/** Runs a body's agent while its brain is on, and halts it once when that goes off. */
final class Mind {
    final Agent agent;
    private final Body body;
    private final SensorPanel sensors;
    private boolean running;

    Mind(Body body, Spawn spawn, SensorPanel sensors, long seed) {
        this.body = body;
        this.sensors = sensors;
        agent = spawn.program().newAgent(spawn.name(), SplitMix.stream(seed, spawn.name(), "decisions"));
        agent.setHost(body);
        sensors.removeUnused(agent.blackboard());
        spawn.writes().forEach(write -> write.writeTo(agent.blackboard(), agent.scratch()));
    }

    boolean readsContestedSensors() {
        return sensors.hasContested();
    }

    void senseAhead(boolean everything) {
        if (everything || readsContestedSensors()) {
            sensors.writeAhead(body, agent.blackboard(), everything);
        }
    }

    void senseOwn() {
        sensors.writeOwn(body, agent.blackboard());
    }

    void decide(int tick) {
        if (!body.decides()) {
            agent.begin(tick);
            halt();
            return;
        }
        running = true;
        if (body.played()) {
            Puppetry.guide(body);
        }
        agent.tick(tick);
    }

    void halt() {
        if (running) {
            running = false;
            agent.halt();
        }
    }

    /** Carrying over into edited documents may halt the other's behaviour. */
    void copyFrom(Mind other) {
        if (agent.program().keys().equals(other.agent.program().keys())) {
            agent.copyFrom(other.agent);
        } else {
            agent.carryOver(other.agent);
        }
        running = other.running;
    }
}
