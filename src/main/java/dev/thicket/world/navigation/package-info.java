/** Ways round obstacles: the navigation mesh, paths over it, and reachable points. */
@NullMarked
package dev.thicket.world.navigation;

import org.jspecify.annotations.NullMarked;
