package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.Evidence;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.engine.tree.file.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a compiled node was written, and how it speaks of itself to listeners. */
public record Site(NodeId id, Spot spot) {
    /** Past this much work a tick is explained no further, so that a runaway loop cannot flood a frame. */
    private static final int MOST_VISITS_EXPLAINED = 5_000;

    /** Ends the run. The words follow the node's label. */
    public RunFailure failure(Agent agent, String words) {
        return new RunFailure(agent, spot.place(), id.label() + " " + words);
    }

    /** A halt is reported as IDLE. */
    void report(Agent agent, Status result) {
        TraceListener listener = agent.listener();
        if (listener != null) {
            listener.node(agent, id, result);
        }
    }

    public void explain(
            Agent agent, Status result, @Nullable String why, @Nullable Double draw, List<Candidate> candidates) {
        if (agent.visits() <= MOST_VISITS_EXPLAINED) {
            String text = id.label() + ": " + inWords(result) + (why == null ? "" : ", " + why);
            String outcome = result == Status.IDLE ? "halted" : Names.of(result);
            agent.explain(new Decision("node", id.document().toString(), subject(), outcome, draw, text, candidates));
        }
    }

    /** Explains a result by the expression that the agent evaluated last, which stood in the named attribute. */
    public void explainByEvidence(Agent agent, Status result, String attribute) {
        if (agent.explaining()) {
            Evidence evidence = agent.evidence();
            Candidate script =
                    Candidate.of(attribute, Names.of(result), inWords(result)).because(evidence);
            String why = (attribute.startsWith("_") ? "by " + attribute + ": " : "") + evidence.text();
            explain(agent, result, why, null, List.of(script));
        }
    }

    /** How decisions name the node. */
    public String subject() {
        return id.tree() + "#" + id.number();
    }

    static String inWords(Status result) {
        return switch (result) {
            case IDLE -> "halted";
            case RUNNING -> "running";
            case SUCCESS -> "succeeded";
            case FAILURE -> "failed";
            case SKIPPED -> "skipped";
        };
    }
}
