/** Moving on foot, and what stops any body or projectile. */
@NullMarked
package dev.thicket.world.movement;

import org.jspecify.annotations.NullMarked;
