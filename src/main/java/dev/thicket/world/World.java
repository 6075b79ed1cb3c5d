package dev.thicket.world;

import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.faction.Relations;
import dev.thicket.engine.trace.EventType;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.world.arena.Arena;
import dev.thicket.world.command.Command;
import dev.thicket.world.movement.Projectiles;
import dev.thicket.world.scenario.Spawn;
import dev.thicket.world.spatial.Effort;
import dev.thicket.world.spatial.Grid;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One run of a scenario. Its state follows from the program, the seed and the commands alone. One thread at a time. */
public final class World {
    /** Roughly what a body and its share of the systems weigh. */
    private static final int BODY_BYTES = 700;

    private static final int PROJECTILE_BYTES = 80;

    /** By body, and then by {@link Attachment}. */
    final @Nullable Object[] attachments;

    final Herald herald;
    final Motion motion;
    final Referee referee;
    final TickBudget budget;
    private final WorldProgram program;
    private final Arena arena;
    private final long seed;
    private final double dt;
    private final Body[] bodies;
    private final Relations relations;
    private final Sides sides = new Sides(this);
    private final Projectiles projectiles = new Projectiles(this);
    private final WorldSystem[] systems;
    private final Class<?>[] kinds;
    private final Agenda agenda;
    private final Minds minds;

    private @Nullable TraceListener listener;
    private boolean writesAllSensors;
    private int tick = -1;

    private @Nullable Outcome outcome;

    World(WorldProgram program, long seed) {
        Stage stage = program.stage();
        this.program = program;
        this.seed = seed;
        budget = new TickBudget(program.limits());
        arena = stage.arena().counting(budget.effort);
        agenda = new Agenda(program.timeline());
        dt = 1.0 / stage.tickRate();
        relations = new Relations(stage.factions());
        attachments = new Object[stage.spawns().size() * Attachment.MOST];
        bodies = stage.spawns().stream()
                .map(spawn -> new Body(this, spawn, seed))
                .toArray(Body[]::new);
        herald = new Herald(bodies);
        motion = new Motion(bodies, arena.obstacles(), dt, budget.effort);
        referee = new Referee(this, program.rules(), stage.factions());
        for (Body body : bodies) {
            motion.pushOffWalls(body);
        }
        motion.index();
        systems = new WorldSystem[program.systems().size()];
        kinds = new Class<?>[systems.length];
        for (int i = 0; i < systems.length; i++) {
            systems[i] = program.systems().get(i).apply(this);
            kinds[i] = systems[i].getClass();
        }
        minds = new Minds(bodies, budget);
    }

    /**
     * Runs the next tick, unless the run has ended.
     *
     * @throws RunFailure if a document breaks a limit or an expression fails
     * @throws Effort.Exhausted if the bodies and walls together ask too much of it
     */
    public void step() {
        if (outcome != null) {
            return;
        }
        tick++;
        budget.beginTick();
        try {
            sense(obey());
            minds.senseAndDecide(tick);
            move();
            resolve();
        } finally {
            budget.endTick();
        }
        outcome = referee.judge();
        if (outcome != null) {
            emit(Trace.SIMULATION_ENDED, null, outcome.reason(), TraceEvent.orNull(outcome.winner()));
        }
    }

    /** Runs a tick of a world that mirrors a game, which does all the sensing and moving: agents only decide. */
    public void stepMirrored() {
        tick++;
        budget.beginTick();
        agenda.obeyGiven(this);
        minds.decide(tick);
        budget.endTick();
    }

    /** Says whether there was any command. */
    private boolean obey() {
        referee.review();
        boolean any = agenda.obeyTimeline(this);
        any |= agenda.obeyGiven(this);
        referee.review();
        return any;
    }

    /** A command's script may read any sensor. */
    private void sense(boolean commanded) {
        for (Body body : bodies) {
            body.dropLostTarget();
        }
        for (WorldSystem system : systems) {
            system.sense();
        }
        minds.senseAhead(commanded || writesAllSensors, listener);
    }

    private void move() {
        for (WorldSystem system : systems) {
            system.move();
        }
        motion.advance();
    }

    private void resolve() {
        projectiles.fly();
        for (WorldSystem system : systems) {
            system.resolve();
        }
        boolean castChanged = false;
        for (Body body : bodies) {
            castChanged |= body.settleHealth();
        }
        castChanged |= sides.grantWishes();
        if (castChanged) {
            referee.noteChange();
            motion.index();
        }
        herald.deliver();
    }

    /** The command takes effect at the start of the next tick, after the timeline's. */
    public void apply(Command command) {
        agenda.add(command);
    }

    /** Delivers a blow that travels in a direction, a unit vector, and says what came of it. */
    public Impact strike(Body victim, Body attacker, Blow blow, double directionX, double directionY) {
        for (WorldSystem system : systems) {
            Impact impact = system.receive(victim, attacker, blow, directionX, directionY);
            if (impact != null) {
                return impact;
            }
        }
        return victim.suffer(attacker, blow, Impact.HIT, blow.damage());
    }

    /** Reports an event, if anybody listens. Takes a value for each of the type's fields. */
    public void emit(EventType type, @Nullable String agent, @Nullable Object... values) {
        if (listener != null) {
            listener.event(TraceEvent.of(tick, type, agent, values));
        }
    }

    public void setListener(@Nullable TraceListener listener) {
        this.listener = listener;
        for (Body body : bodies) {
            body.agent().setListener(listener);
        }
    }

    /**
     * A sensor that a program does not read is written only while its agent is being explained. This writes all of
     * them on every tick, for watches and expectations. It changes no run.
     */
    public void writeAllSensors(boolean always) {
        writesAllSensors = always;
    }

    /** A snapshot, with no listener. */
    public World copy() {
        World copy = new World(program, seed);
        copy.copyFrom(this);
        return copy;
    }

    /**
     * Carries on from another world, which is left as it was. If that runs another program, compiled from earlier
     * documents, this world must be fresh; bodies are matched by name.
     */
    public void copyFrom(World other) {
        boolean edited = !other.program.equals(program);
        // Carrying over halts what has changed, and that must not touch the original.
        World source = edited ? other.copy() : other;
        forEachCounterpart(source, (ours, theirs) -> ours.mind.copyFrom(theirs.mind));
        copyAllButAgents(source, edited);
    }

    private void copyAllButAgents(World source, boolean edited) {
        tick = source.tick;
        outcome = source.outcome;
        agenda.copyFrom(source.agenda, tick);
        relations.copyFrom(source.relations);
        forEachCounterpart(source, Body::copyFrom);
        if (edited && !arena().obstacles().equals(source.arena().obstacles())) {
            Arrays.stream(bodies).forEach(motion::rescue);
        }
        motion.index();
        referee.copyFrom(source.referee);
        projectiles.copyFrom(source.projectiles);
        for (WorldSystem system : systems) {
            WorldSystem old = source.find(system.getClass());
            if (old != null) {
                system.copyFrom(old);
            }
        }
    }

    /** This world's body of the same name as one of another world, if it has one. */
    public @Nullable Body counterpart(@Nullable Body other) {
        if (other == null) {
            return null;
        }
        return other.world().program.equals(program) ? bodies[other.index()] : body(other.name());
    }

    /** Gives each of this world's bodies that has a counterpart in another world, and then that counterpart. */
    public void forEachCounterpart(World other, BiConsumer<Body, Body> action) {
        for (Body theirs : other.bodies) {
            Body ours = counterpart(theirs);
            if (ours != null) {
                action.accept(ours, theirs);
            }
        }
    }

    public @Nullable Body body(String name) {
        Spawn spawn = program.stage().spawn(name);
        return spawn == null ? null : bodies[spawn.index()];
    }

    /** By index. The array is the world's own: do not change it. */
    public Body[] bodies() {
        return bodies;
    }

    /** A system, if any body has a use for it. */
    public <S extends WorldSystem> @Nullable S find(Class<S> kind) {
        for (int i = 0; i < kinds.length; i++) {
            if (kinds[i] == kind) {
                return kind.cast(systems[i]);
            }
        }
        return null;
    }

    /** A system that is known to be in use, as its own sensors know. */
    public <S extends WorldSystem> S system(Class<S> kind) {
        return Objects.requireNonNull(find(kind));
    }

    /** The present tick, or the last one between ticks; -1 before the first. */
    public int tick() {
        return tick;
    }

    public int tickRate() {
        return program.stage().tickRate();
    }

    /** The length of a tick, in seconds. */
    public double dt() {
        return dt;
    }

    /** Null until the run has ended. */
    public @Nullable Outcome outcome() {
        return outcome;
    }

    public WorldProgram program() {
        return program;
    }

    public Arena arena() {
        return arena;
    }

    /** For work that grows with the bodies or walls round about. The grid and the obstacles count their own. */
    public Effort effort() {
        return budget.effort;
    }

    /** The bodies that are present, by index. */
    public Grid grid() {
        return motion.grid();
    }

    public Relations relations() {
        return relations;
    }

    public Sides sides() {
        return sides;
    }

    public Projectiles projectiles() {
        return projectiles;
    }

    /** Roughly what a copy weighs. */
    public long bytes() {
        long bytes = (long) PROJECTILE_BYTES * projectiles.count();
        for (Body body : bodies) {
            bytes += BODY_BYTES + body.agent().bytes();
        }
        for (WorldSystem system : systems) {
            bytes += system.bytes();
        }
        return bytes;
    }

    /** The text and events that the last tick made. */
    public long bytesMade() {
        return budget.bytesMade();
    }

    /** What the bodies and agents would weigh before the first tick, found without making a world that may not fit in memory. */
    public static long startingBytes(WorldProgram program) {
        var ofOne = new IdentityHashMap<Program, Long>();
        return program.stage().spawns().stream()
                .mapToLong(spawn -> BODY_BYTES
                        + ofOne.computeIfAbsent(
                                spawn.program(),
                                shared -> shared.newAgent(spawn.name(), 0).bytes()))
                .sum();
    }
}
