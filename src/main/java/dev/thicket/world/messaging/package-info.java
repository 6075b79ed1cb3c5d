/** Named messages between agents, delivered on the next tick. */
@NullMarked
package dev.thicket.world.messaging;

import org.jspecify.annotations.NullMarked;
