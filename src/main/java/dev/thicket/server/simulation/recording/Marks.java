package dev.thicket.server.simulation.recording;

/** What people have done to a run, apart from what its header tells. */
public record Marks(boolean pinned, boolean restored, boolean commanded, boolean forked) {
    public static final Marks NONE = new Marks(false, false, false, false);

    /** A live run's latest commands are not stored yet. */
    public Marks withCommandsOf(Recording recording) {
        return new Marks(pinned, restored, recording.commands().length() > 0, forked);
    }
}
