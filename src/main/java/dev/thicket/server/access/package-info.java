/** Who may call the server, and what they may do in each project. */
@NullMarked
package dev.thicket.server.access;

import org.jspecify.annotations.NullMarked;
