/** What a run leaves behind: its inputs, events and poses, in the database. */
@NullMarked
package dev.thicket.server.simulation.recording;

import org.jspecify.annotations.NullMarked;
