/** The arena document: the ground, its obstacles and its routes. */
@NullMarked
package dev.thicket.world.arena;

import org.jspecify.annotations.NullMarked;
