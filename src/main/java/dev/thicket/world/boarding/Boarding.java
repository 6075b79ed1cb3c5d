package dev.thicket.world.boarding;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.world.Body;
import dev.thicket.world.Sides;
import dev.thicket.world.travel.Journey;
import dev.thicket.world.travel.Travel;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs to an empty vehicle and gets in.
 *
 * @param vehicleName gives a value that names the vehicle, or null
 */
record Boarding(Function<Agent, @Nullable Value> vehicleName) implements Action {
    @Override
    public void start(Agent agent) {
        Body body = Body.of(agent);
        Body vehicle = vehicle(agent);
        if (vehicle != null && Sides.whyNotBoard(body, vehicle) == null && !Sides.isNearEnough(body, vehicle)) {
            runTo(vehicle, body);
        }
    }

    @Override
    public Status tick(Agent agent) {
        Body body = Body.of(agent);
        Body vehicle = vehicle(agent);
        if (vehicle == null) {
            agent.because("there is no such vehicle");
            return Status.FAILURE;
        }
        if (vehicle.equals(body.vehicle())) {
            return Status.SUCCESS;
        }
        String refusal = Sides.whyNotBoard(body, vehicle);
        if (refusal != null) {
            agent.because(refusal);
            return Status.FAILURE;
        }
        if (Sides.isNearEnough(body, vehicle)) {
            body.world().sides().board(body, vehicle);
            return Status.RUNNING;
        }
        Journey journey = Travel.of(body);
        Status way = journey.carryOn();
        if (way == Status.SUCCESS || (way == Status.RUNNING && journey.isStale(vehicle.x(), vehicle.y()))) {
            runTo(vehicle, body);
        }
        return way == Status.FAILURE ? way : Status.RUNNING;
    }

    private static void runTo(Body vehicle, Body body) {
        Travel.of(body).order(vehicle.x(), vehicle.y(), Double.POSITIVE_INFINITY, 0, null);
    }

    private @Nullable Body vehicle(Agent agent) {
        Value name = vehicleName.apply(agent);
        boolean isName = name != null && (name.kind() == Kind.OBJECT || name.kind() == Kind.TEXT);
        return name != null && isName ? Body.of(agent).world().body(name.text()) : null;
    }

    @Override
    public boolean endsItself() {
        return true;
    }
}
