/** Who may call the server, and how much they may send. */
@NullMarked
package dev.thicket.server.access;

import org.jspecify.annotations.NullMarked;
