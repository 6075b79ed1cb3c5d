/** The WebSocket over which a game plays a run. */
@NullMarked
package dev.thicket.server.simulation.link;

import org.jspecify.annotations.NullMarked;
