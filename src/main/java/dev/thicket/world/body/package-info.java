/** The body document: what an agent is made of. */
@NullMarked
package dev.thicket.world.body;

import org.jspecify.annotations.NullMarked;
