/** The WebSocket on which clients watch a run. */
@NullMarked
package dev.thicket.server.simulation.stream;

import org.jspecify.annotations.NullMarked;
