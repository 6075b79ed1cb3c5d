/** The simulated world: bodies, the systems that plug into it, and its tick. */
@NullMarked
package dev.thicket.world;

import org.jspecify.annotations.NullMarked;
