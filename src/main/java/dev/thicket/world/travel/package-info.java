/** Orders to go somewhere, the same for a body on wheels or on foot. */
@NullMarked
package dev.thicket.world.travel;

import org.jspecify.annotations.NullMarked;
