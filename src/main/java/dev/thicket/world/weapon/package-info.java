/** Turrets: aiming, firing and reloading. */
@NullMarked
package dev.thicket.world.weapon;

import org.jspecify.annotations.NullMarked;
