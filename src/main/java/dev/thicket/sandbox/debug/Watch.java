package dev.thicket.sandbox.debug;

import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Expression;
import dev.thicket.world.World;
import dev.thicket.world.scenario.Spawn;

/** An expression over an agent's blackboard. It may neither assign nor draw. */
public record Watch(String agent, String expression) {
    private static final Place NOWHERE = Place.top(DocumentId.REQUEST);

    public WatchResult evaluate(World world) {
        var findings = new Findings();
        Spawn spawn = world.program().stage().spawn(new Reference("agent", agent, NOWHERE), findings);
        Expression compiled =
                spawn == null ? null : Probe.compile(new Source(expression, NOWHERE), spawn.program(), findings);
        if (spawn == null || compiled == null) {
            return WatchResult.failed(findings.errors().get(0).message());
        }
        try {
            Value value = compiled.run(world.bodies()[spawn.index()].agent());
            return new WatchResult(compiled.isTruth() ? (Object) (value.number() != 0) : value.plain(), null);
        } catch (RunFailure failure) {
            return WatchResult.failed(failure.detail());
        }
    }
}
