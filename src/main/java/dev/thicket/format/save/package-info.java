/** An agent's state as JSON, for saved games. */
@NullMarked
package dev.thicket.format.save;

import org.jspecify.annotations.NullMarked;
