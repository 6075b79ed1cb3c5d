package dev.thicket.sandbox.link;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.tree.node.Word;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An action that a linked game performs. It runs until the game reports the result of its latest start. */
abstract class RemoteAction implements Action {
    private final Deed deed;
    private final Word id;

    RemoteAction(Deed deed, Word id) {
        this.deed = deed;
        this.id = id;
    }

    /** What the game is told of it. */
    abstract Map<String, @Nullable Object> fields(Agent agent);

    /** Takes from a result whatever it holds beside the ending. */
    abstract void take(Agent agent, Definition result);

    static Puppet puppet(Agent agent) {
        return Objects.requireNonNull(Puppet.of(agent));
    }

    @Override
    public final boolean attempt(Agent agent) {
        String refusal = puppet(agent).refusal(deed);
        if (refusal != null) {
            agent.because(refusal.isBlank() ? "the game refuses it" : refusal);
        }
        return refusal == null;
    }

    @Override
    public final void approach(Agent agent) {
        puppet(agent).approach(deed, fields(agent));
    }

    @Override
    public final void start(Agent agent) {
        id.set(agent, puppet(agent).start(deed, fields(agent)));
    }

    @Override
    public final Status tick(Agent agent) {
        Puppet puppet = puppet(agent);
        for (Definition result : puppet.results(id.get(agent))) {
            take(agent, result);
            AgentNews.Outcome outcome = result.get(AgentNews.RESULT);
            if (outcome != AgentNews.Outcome.UNLOCKED) {
                puppet.end(id.get(agent));
                agent.because("as the game reports");
                return outcome == AgentNews.Outcome.COMPLETED ? Status.SUCCESS : Status.FAILURE;
            }
        }
        puppet.keep(id.get(agent), deed);
        return Status.RUNNING;
    }

    @Override
    public final void halt(Agent agent) {
        Puppet puppet = Puppet.of(agent);
        if (puppet != null) {
            puppet.cancel(id.get(agent), deed);
        }
    }
}
