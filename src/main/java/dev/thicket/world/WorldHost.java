package dev.thicket.world;

import dev.thicket.engine.Engine;
import dev.thicket.engine.brain.BrainFields;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.faction.FactionTable;
import dev.thicket.engine.tree.OwnNodes;
import dev.thicket.engine.tree.StandIns;
import dev.thicket.world.arena.Arena;
import dev.thicket.world.boarding.BoardingField;
import dev.thicket.world.body.BodyType;
import dev.thicket.world.command.OrderCommand;
import dev.thicket.world.scenario.ScenarioFields;
import java.util.List;
import java.util.function.Function;

/** All that the world registers with the engine, through the interfaces that a game would use. */
public final class WorldHost {
    public static final Host HOST = Engine.complete(Host.EMPTY
            .with(FactionTable.KIND)
            .with(Arena.KIND)
            .with(BodyType.kind(fromSystems(SystemType::bodyFields)))
            .with(ScenarioFields.KIND)
            .withAll(Systems.SENSORS.stream().map(Sensor::key).toList())
            .withAll(CoreSensors.EVENTS)
            .withAll(OrderCommand.EVENTS)
            .withAll(BrainFields.EVENTS)
            .withAll(fromSystems(SystemType::events))
            .withAll(fromSystems(SystemType::extensions))
            .withAll(BoardingField.EXTENSIONS)
            .with(StandIns.Preferred.OVER_THE_HOST)
            .with(OwnNodes.Preferred.OVER_THE_HOST));

    private WorldHost() {}

    /** Checks an arena or a faction table beyond its shape, whether or not a scenario uses it. Others need nothing. */
    public static void check(DocumentId id, Documents documents, Findings findings) {
        Definition document = documents.find(id, Definition.class);
        if (document != null && id.kind().equals(Arena.KIND.folder())) {
            Arena.compile(document, findings);
        } else if (document != null && id.kind().equals(FactionTable.KIND.folder())) {
            FactionTable.compile(document, findings);
        }
    }

    private static <T> List<T> fromSystems(Function<SystemType, List<? extends T>> part) {
        return Systems.ALL.stream()
                .<T>flatMap(system -> part.apply(system).stream())
                .toList();
    }
}
