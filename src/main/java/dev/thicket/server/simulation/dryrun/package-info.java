/** The routes that try a behaviour with no world. */
@NullMarked
package dev.thicket.server.simulation.dryrun;

import org.jspecify.annotations.NullMarked;
