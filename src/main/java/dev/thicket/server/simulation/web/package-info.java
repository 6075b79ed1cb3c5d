/** The REST routes of runs and the debugger. */
@NullMarked
package dev.thicket.server.simulation.web;

import org.jspecify.annotations.NullMarked;
