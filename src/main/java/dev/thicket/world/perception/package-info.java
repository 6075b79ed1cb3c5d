/** What each body sees, hears and remembers of the others. */
@NullMarked
package dev.thicket.world.perception;

import org.jspecify.annotations.NullMarked;
