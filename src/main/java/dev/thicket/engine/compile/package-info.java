/** Turning documents into a program, and what a world or a game registers to take part. */
@NullMarked
package dev.thicket.engine.compile;

import org.jspecify.annotations.NullMarked;
