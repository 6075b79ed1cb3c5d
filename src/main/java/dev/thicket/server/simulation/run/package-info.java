/** Runs on the server: starting, pacing, commanding, forking and finding them again. */
@NullMarked
package dev.thicket.server.simulation.run;

import org.jspecify.annotations.NullMarked;
