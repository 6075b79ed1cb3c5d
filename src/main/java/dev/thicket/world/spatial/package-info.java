/** Where things are: indexes of walls and bodies whose queries allocate nothing. */
@NullMarked
package dev.thicket.world.spatial;

import org.jspecify.annotations.NullMarked;
