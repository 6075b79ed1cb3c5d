/** The checks between a request and its route: who sent it, and whether they may. */
@NullMarked
package dev.thicket.server.access.guard;

import org.jspecify.annotations.NullMarked;
