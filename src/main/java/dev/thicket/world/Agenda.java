package dev.thicket.world;

import dev.thicket.world.command.Command;
import dev.thicket.world.scenario.Cue;
import java.util.ArrayList;
import java.util.List;

/** The commands that a world has yet to obey: the rest of the timeline, and those given since the last tick. */
final class Agenda {
    private final List<Cue> timeline;
    private final List<Command> given = new ArrayList<>();
    private int nextCue;

    Agenda(List<Cue> timeline) {
        this.timeline = timeline;
    }

    void add(Command command) {
        given.add(command);
    }

    /** Says whether any was due. */
    boolean obeyTimeline(World world) {
        int first = nextCue;
        while (nextCue < timeline.size() && timeline.get(nextCue).tick() <= world.tick()) {
            timeline.get(nextCue++).command().apply(world);
        }
        return nextCue > first;
    }

    /** Says whether there was any. */
    boolean obeyGiven(World world) {
        if (given.isEmpty()) {
            return false;
        }
        given.forEach(command -> command.apply(world));
        given.clear();
        return true;
    }

    /** The timeline may have been edited, so its place is found by the tick. */
    void copyFrom(Agenda other, int tick) {
        nextCue = (int) timeline.stream().filter(cue -> cue.tick() <= tick).count();
        given.clear();
        given.addAll(other.given);
    }
}
