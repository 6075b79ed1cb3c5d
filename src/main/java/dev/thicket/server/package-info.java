/** The server's start-up: the Spring application and its database. */
@NullMarked
package dev.thicket.server;

import org.jspecify.annotations.NullMarked;
