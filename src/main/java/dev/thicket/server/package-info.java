/** The server's start-up: the Spring application, and what it says as it starts or fails to. */
@NullMarked
package dev.thicket.server;

import org.jspecify.annotations.NullMarked;
