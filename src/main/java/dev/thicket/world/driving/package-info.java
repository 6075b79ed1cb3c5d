/** Vehicles: how they move, the lines that they plan, and how they keep to them among traffic. */
@NullMarked
package dev.thicket.world.driving;

import org.jspecify.annotations.NullMarked;
