package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts that a host has in one action, such as running into range and swinging. The first to finish ends them all. */
final class Together implements Action {
    private final Action[] parts;

    private Together(List<Action> parts) {
        this.parts = parts.toArray(Action[]::new);
    }

    static @Nullable Action of(List<Action> parts) {
        return parts.isEmpty() ? null : parts.size() == 1 ? parts.get(0) : new Together(parts);
    }

    @Override
    public boolean attempt(Agent agent) {
        for (Action part : parts) {
            if (!part.attempt(agent)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void approach(Agent agent) {
        for (Action part : parts) {
            part.approach(agent);
        }
    }

    @Override
    public void start(Agent agent) {
        for (Action part : parts) {
            part.start(agent);
        }
    }

    @Override
    public Status tick(Agent agent) {
        for (int index = 0; index < parts.length; index++) {
            Status status = parts[index].tick(agent);
            if (status != Status.RUNNING) {
                haltAllBut(index, agent);
                return status;
            }
        }
        return Status.RUNNING;
    }

    @Override
    public void halt(Agent agent) {
        haltAllBut(-1, agent);
    }

    @Override
    public boolean endsItself() {
        return Stream.of(parts).anyMatch(Action::endsItself);
    }

    @Override
    public int length() {
        return Stream.of(parts)
                .mapToInt(Action::length)
                .filter(length -> length >= 0)
                .min()
                .orElse(-1);
    }

    private void haltAllBut(int finished, Agent agent) {
        for (int index = 0; index < parts.length; index++) {
            if (index != finished) {
                parts[index].halt(agent);
            }
        }
    }
}
