/** Getting into vehicles and out of them, as tree nodes and forest actions. */
@NullMarked
package dev.thicket.world.boarding;

import org.jspecify.annotations.NullMarked;
