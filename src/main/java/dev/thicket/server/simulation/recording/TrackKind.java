package dev.thicket.server.simulation.recording;

/** The tracks of a recording. The names are stored. */
enum TrackKind {
    EVENTS,
    POSES,
    COMMANDS,
    SCENES,
    GAME
}
