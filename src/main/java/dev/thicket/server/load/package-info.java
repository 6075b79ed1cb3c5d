/** Shares the server's threads, processors and memory among its users, and refuses what there is no room for. */
@NullMarked
package dev.thicket.server.load;

import org.jspecify.annotations.NullMarked;
