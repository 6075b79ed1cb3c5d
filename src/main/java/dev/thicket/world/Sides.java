package dev.thicket.world;

import dev.thicket.engine.agent.Event;
import dev.thicket.engine.faction.FactionTable;
import dev.thicket.engine.faction.Relation;
import dev.thicket.engine.trace.TraceEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes to who is on whose side: factions, relations, and getting in and out of vehicles. */
public final class Sides {
    /** The widest gap across which a driver can get in. */
    public static final double BOARDING_GAP = 3;

    private static final double EXIT_GAP = 0.3;

    /** A null vehicle is a wish to get out. */
    private record Wish(Body body, @Nullable Body vehicle) {
        double distance() {
            return vehicle == null ? -1 : body.distanceTo(vehicle);
        }
    }

    private final World world;
    private final List<Wish> wishes = new ArrayList<>();
    private int changes;

    Sides(World world) {
        this.world = world;
    }

    /** Grows with each change of a faction or a relation, so that a system can tell when to look again. */
    public int changes() {
        return changes;
    }

    private void noteChange() {
        changes++;
        world.referee.noteChange();
    }

    /** A driver and the vehicle always change together. */
    public void changeFaction(Body body, int faction) {
        setFaction(body, faction);
        Body partner = body.driver != null ? body.driver : body.vehicle;
        if (partner != null) {
            setFaction(partner, faction);
        }
    }

    public void changeRelation(int from, int to, Relation relation) {
        Relation was = world.relations().of(from, to);
        if (was != relation) {
            FactionTable table = world.relations().table();
            world.relations().set(from, to, relation);
            noteChange();
            world.emit(Trace.RELATION_CHANGED, null, table.name(from), table.name(to), was.word(), relation.word());
        }
    }

    /** Why a body cannot get into a vehicle however near it comes; null if it can. */
    public static @Nullable String whyNotBoard(Body driver, Body vehicle) {
        if (!driver.type().walks()) {
            return "only a body on foot can board";
        }
        if (!driver.present()) {
            return driver.alive() ? "it is in a vehicle already" : "it has been destroyed";
        }
        if (!vehicle.type().drives()) {
            return "that is not a vehicle";
        }
        if (!vehicle.alive()) {
            return "the vehicle has been destroyed";
        }
        return vehicle.driver == null && vehicle.faction() == FactionTable.NONE ? null : "the vehicle is not empty";
    }

    public static boolean isNearEnough(Body driver, Body vehicle) {
        return driver.distanceTo(vehicle) - driver.radius() - vehicle.radius() <= BOARDING_GAP
                && !driver.world().arena().obstacles().blocks(driver.x(), driver.y(), vehicle.x(), vehicle.y());
    }

    /** The driver gets in at the end of the tick, unless a nearer one takes the seat. */
    public void board(Body driver, Body vehicle) {
        wishes.add(new Wish(driver, vehicle));
    }

    /** Empties a vehicle at the end of the tick. The body is the vehicle or its driver. */
    public void leave(Body body) {
        wishes.add(new Wish(body, null));
    }

    /** Says whether anybody wished anything. */
    boolean grantWishes() {
        if (wishes.isEmpty()) {
            return false;
        }
        wishes.sort(Comparator.comparingDouble(Wish::distance)
                .thenComparing(wish -> wish.body().name()));
        for (Wish wish : wishes) {
            Body body = wish.body();
            if (wish.vehicle() == null) {
                empty(body.vehicle != null ? body.vehicle : body);
            } else if (whyNotBoard(body, wish.vehicle()) == null) {
                seat(body, wish.vehicle());
            }
        }
        wishes.clear();
        return true;
    }

    private void seat(Body driver, Body vehicle) {
        driver.vehicle = vehicle;
        vehicle.driver = driver;
        driver.pose.placeAt(vehicle.x(), vehicle.y());
        driver.emit(Trace.BOARDED, vehicle.name());
        setFaction(vehicle, driver.faction());
        vehicle.setActive(true);
        vehicle.raise(Event.of(CoreSensors.BOARDED, driver.name()));
    }

    /** A vehicle that started with a faction has a crew that is no body, and that simply goes. */
    private void empty(Body vehicle) {
        if (!vehicle.type().drives() || !vehicle.alive()) {
            return;
        }
        Body driver = vehicle.driver;
        if (driver != null) {
            driver.vehicle = null;
            vehicle.driver = null;
            stepOut(driver, vehicle);
            driver.emit(Trace.LEFT, vehicle.name());
        }
        setFaction(vehicle, FactionTable.NONE);
        vehicle.setActive(false);
        vehicle.controls().release();
    }

    private void stepOut(Body driver, Body vehicle) {
        double distance = vehicle.radius() + driver.radius() + EXIT_GAP;
        double leftX = -vehicle.headingY() * distance;
        double leftY = vehicle.headingX() * distance;
        double x = vehicle.x();
        double y = vehicle.y();
        int side = world.arena().obstacles().clears(x, y, x + leftX, y + leftY, driver.radius()) ? 1 : -1;
        driver.pose.placeAt(x, y);
        world.motion.slide(driver, side * leftX, side * leftY);
    }

    private void setFaction(Body body, int faction) {
        if (body.faction() != faction) {
            String was = body.factionName();
            body.setFaction(faction);
            noteChange();
            body.emit(Trace.FACTION_CHANGED, TraceEvent.orNull(was), TraceEvent.orNull(body.factionName()));
        }
    }
}
