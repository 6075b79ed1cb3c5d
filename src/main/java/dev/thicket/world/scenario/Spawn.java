package dev.thicket.world.scenario;

import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.Write;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.document.Place;
import dev.thicket.world.body.BodyType;
import java.util.List;

/**
 * How one body starts.
 *
 * @param group the name in the scenario, which several bodies share if it has a count
 * @param faction a number in the faction table, or none
 * @param writes to its blackboard before the first tick
 */
public record Spawn(
        int index,
        String name,
        String group,
        BodyType type,
        int faction,
        Position position,
        double heading,
        boolean active,
        Program program,
        List<Write> writes,
        List<Control> controls,
        Place place) {}
